/// What a view inherits while it is resolved.
@MainActor public struct _ViewContext {
  package let session: Session
  package var environment: EnvironmentValues
  package var identity = Identity()
  /// The line of the user's view that is being resolved.
  package var source: SourceSpot?
  /// The axis of the nearest stack, which spacers and dividers follow.
  var stackAxis: Axis?
  /// Among a provider's previews, the one that is wanted; the others' bodies do not run.
  package var selectedPreview: Int?
  /// Whether a view's body may be a list of previews, as that of a helper which names its variants is.
  package var unrollsBodies = false
  /// Whether ForEach tags its rows with their ids, for a picker or a tab view.
  var collectsTags = false
  /// Whether the views here are the look's, and not the user's.
  package var isChrome = false
  /// Whether the views here are made from a geometry reader's size.
  var isInGeometryReader = false
  /// How many views and modifiers enclose this one.
  var depth = 0

  private static let sourcesFolder = Array(
    #filePath.utf8.dropLast("SwiftUI/Runtime/Resolving/ViewContext.swift".utf8.count))

  init(session: Session, environment: EnvironmentValues) {
    self.session = session
    self.environment = environment
  }

  /// Views that are written inside Proofsheet's own modules keep the line of the user's view that they belong to.
  package mutating func note(_ spot: SourceSpot?) {
    if let spot, !spot.isInside(Self.sourcesFolder) { source = spot }
  }

  package func warn(_ message: String, kind: Warning.Kind = .gap) {
    session.warn(message, at: source?.line, kind: kind)
  }

  /// The storage that belongs to this identity.
  var stateCell: StateCell { session.cell(for: identity.state) }

  /// Says that something here outlasts the pass.
  func noteState() {
    if isInGeometryReader, !isChrome { session.hasStateInGeometry = true }
  }

  /// Gives a new node what it inherits. Every node must pass through here.
  package func adopt(_ node: Node) -> Node {
    node.identity = identity
    node.source = source
    node.isRightToLeft = environment.layoutDirection == .rightToLeft
    node.isChrome = isChrome
    session.countView()
    return node
  }

  // MARK: Going further in

  /// False once a limit is passed.
  mutating func descend() -> Bool {
    depth += 1
    if depth > Limits.nesting {
      let place = source.map { " at \($0.line)" } ?? ""
      session.fail("Views are nested more than \(Limits.nesting) deep\(place). Look for a body that contains itself.")
    }
    return session.failure == nil
  }

  package func entering(_ step: Identity.Step) -> _ViewContext {
    var inner = self
    inner.identity.enter(step)
    if !isChrome { inner.identity.written.enter(step) }
    return inner
  }

  /// Nil if the body is not to run.
  func enteringBody(of type: Any.Type, list: inout _NodeList) -> _ViewContext? {
    var inner = self
    guard inner.descend() else { return nil }
    if !unrollsBodies {
      guard !skipsPreview(in: &list) else { return nil }
      inner.selectedPreview = nil
    }
    inner.identity.enter(.body(type))
    return inner
  }

  /// For the body of something that is no view, such as a chart's content.
  package func enteringBody(of type: Any.Type) -> _ViewContext? {
    var inner = self
    guard inner.descend() else { return nil }
    inner.identity.enter(.body(type))
    return inner
  }

  /// Leaves a stand-in for a preview that is not the one wanted.
  package func skipsPreview(in list: inout _NodeList) -> Bool {
    guard let selectedPreview, selectedPreview != list.nodes.count else { return false }
    list.nodes.append(adopt(LeafNode(.view)))
    return true
  }

  /// The context for a container's children.
  package func inside(axis: Axis?) -> _ViewContext {
    var inner = entering(.container)
    inner.stackAxis = axis
    inner.selectedPreview = nil
    inner.collectsTags = false
    return inner
  }

  /// The context for a modifier's own content, such as an overlay.
  var secondary: _ViewContext { entering(.layer(depth: depth)).inside(axis: nil) }

  /// The context for a modifier around `node`, which has that node's place. Around a single view, a modifier stays
  /// itself even if the view is replaced. Around one of several, it goes with that view.
  func around(_ node: Node, isAlone: Bool) -> _ViewContext {
    var outer = self
    if isAlone {
      outer.identity = node.identity.withState(of: identity.entering(.wrapper(depth: depth)))
    } else {
      outer.identity = node.identity.entering(.memberWrapper)
    }
    return outer
  }
}
