/// What a view inherits while it is resolved.
@MainActor public struct _ViewContext {
  package let host: ViewHost
  package var environment: EnvironmentValues
  package var identity = Identity()
  package var source: SourceSpot?
  /// The axis of the nearest stack, which spacers and dividers follow.
  var stackAxis: Axis?
  /// Among a provider's previews, the one that is wanted; the others' bodies do not run.
  package var selectedPreview: Int?
  /// Whether a view's body may be a list of previews, as that of a helper which names its variants is.
  package var unrollsBodies = false
  /// Whether ForEach tags its rows with their ids, for a picker or a tab view.
  var collectsTags = false
  private var depth = 0

  init(host: ViewHost, environment: EnvironmentValues) {
    self.host = host
    self.environment = environment
  }

  /// Views that are written inside Proofsheet's own modules keep the line of the user's view that they belong to.
  mutating func note(_ spot: SourceSpot?) {
    if let spot, !spot.isInside(Self.moduleFolder) { source = spot }
  }

  private static let moduleFolder = Array(
    #filePath.utf8.dropLast("SwiftUI/Runtime/Resolving/ViewContext.swift".utf8.count))

  package func warn(_ message: String, kind: Warning.Kind = .gap) { host.warn(message, at: source?.line, kind: kind) }

  package func adopt(_ node: Node) -> Node {
    node.identity = identity
    node.source = source
    node.isRightToLeft = environment.layoutDirection == .rightToLeft
    host.countView()
    return node
  }

  /// False once a limit is passed.
  mutating func descend() -> Bool {
    depth += 1
    if depth > Limits.nesting {
      host.fail(
        "Views are nested more than \(Limits.nesting) deep\(source.map { " at \($0.line)" } ?? ""). Look for a body that contains itself."
      )
    }
    return host.failure == nil
  }

  /// Nil if the body is not to run.
  func enteringBody(of type: Any.Type, list: inout _NodeList) -> _ViewContext? {
    var inner = self
    guard inner.descend(), unrollsBodies || !skipsPreview(in: &list) else { return nil }
    inner.identity.state = identity.state.mixed(Int(bitPattern: ObjectIdentifier(type)))
    if !unrollsBodies { inner.selectedPreview = nil }
    return inner
  }

  /// Leaves a stand-in for a preview that is not the one wanted.
  func skipsPreview(in list: inout _NodeList) -> Bool {
    guard let selectedPreview, selectedPreview != list.nodes.count else { return false }
    list.nodes.append(adopt(LeafNode(.view)))
    return true
  }

  package func nodes(of view: some View) -> [Node] {
    var list = _NodeList()
    view._resolve(in: self, into: &list)
    return list.nodes
  }

  /// The context for a container's children.
  func inside(axis: Axis?) -> _ViewContext {
    var inner = self
    inner.identity.enterContainer()
    inner.stackAxis = axis
    inner.selectedPreview = nil
    inner.collectsTags = false
    return inner
  }

  func entering(slot: Int) -> _ViewContext {
    var inner = self
    inner.identity.enter(slot: slot)
    return inner
  }

  var modifierState: StableHash { identity.state.mixed(-100_000 - depth) }

  /// The context for a modifier's own content, such as an overlay.
  var secondary: _ViewContext { entering(slot: -2 - depth).inside(axis: nil) }

  /// Several views at the root form a VStack, but a lone spacer there is in no stack.
  package func root(of view: some View) -> Node { column(inside(axis: nil).nodes(of: view)) }

  /// Several views form a VStack, as in a scroll view.
  package func column(of view: some View) -> Node { column(inside(axis: .vertical).nodes(of: view)) }

  package func column(_ nodes: [Node]) -> Node {
    if nodes.count == 1 { return nodes[0] }
    return entering(slot: -2).adopt(
      LayoutNode(StackAlgorithm(alignment: HorizontalAlignment.center.guide, gap: nil), children: nodes))
  }

  /// Several views form a ZStack, as in an overlay. Nil if there are none.
  func layer(of view: some View) -> Node? {
    let nodes = nodes(of: view)
    return nodes.count < 2 ? nodes.first : adopt(LayoutNode(LayerAlgorithm(alignment: .center), children: nodes))
  }

  /// Appends a container around `content`.
  func contain(_ content: some View, axis: Axis?, into list: inout _NodeList, _ make: ([Node]) -> Node) {
    guard !skipsPreview(in: &list) else { return }
    list.nodes.append(adopt(make(inside(axis: axis).nodes(of: content))))
  }
}
