/// - Support: exact
public enum CoordinateSpace: Hashable, @unchecked Sendable {
  case global, local
  case named(AnyHashable)

  /// The nearest scroll view.
  public static var scrollView: CoordinateSpace { .named(ObjectIdentifier(ScrollNode.self)) }
  public static func scrollView(axis: Axis) -> CoordinateSpace { scrollView }
}

/// A view's size and place.
/// - Support: exact
public struct GeometryProxy: @unchecked Sendable {
  public let safeAreaInsets: EdgeInsets
  private let box: CGRect
  private let spaces: [AnyHashable: CGRect]

  @MainActor init(_ node: Node) {
    GeometryReads.note()
    self.init(ofReader: node)
  }

  /// A reader puts its size and its insets into a sweep's trace, so only a look at its place need be noted.
  @MainActor fileprivate init(ofReader node: Node) {
    let insets = node.safeArea.insets(of: node.frame)
    box = node.frame
    safeAreaInsets = node.isRightToLeft ? insets.mirrored : insets
    spaces = node.namedSpaces
  }

  public var size: CGSize { box.size }

  var globalFrame: CGRect {
    GeometryReads.note()
    return box
  }

  public func frame(in space: CoordinateSpace) -> CGRect {
    switch space {
    case .global:
      return globalFrame
    case .local:
      return CGRect(origin: .zero, size: size)
    case .named(let name):
      // A name that no enclosing view has means the global space.
      let named = spaces[name] ?? .zero
      return globalFrame.offsetBy(dx: -named.minX, dy: -named.minY)
    }
  }

  public func bounds(of space: CoordinateSpace) -> CGRect? {
    guard case .named(let name) = space else { return nil }
    return spaces[name]?.offsetBy(dx: -globalFrame.minX, dy: -globalFrame.minY)
  }
}

private enum NamedSpace: TraitKey {
  typealias Value = CoordinateSpace
}

extension Node {
  /// The frames of the coordinate spaces around this node. Of two with one name, the nearer counts.
  fileprivate var namedSpaces: [AnyHashable: CGRect] {
    var frames: [AnyHashable: CGRect] = [:]
    for ancestor in sequence(first: self, next: \.parent) {
      let space = ancestor is ScrollNode ? CoordinateSpace.scrollView : ancestor.carried(NamedSpace.self)
      if case .named(let name) = space, frames[name] == nil { frames[name] = ancestor.frame }
    }
    return frames
  }
}

/// Takes all the room that it is offered, and tells its content how much that is.
/// - Support: exact
public struct GeometryReader<Content: View>: _PrimitiveView {
  public var content: (GeometryProxy) -> Content

  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var inner = context.inside(axis: nil)
    inner.isInGeometryReader = true
    let node = DeferredNode(alignment: .topLeading, reading: .size) { [inner] in
      inner.nodes(of: content(GeometryProxy(ofReader: $0)))
    }
    list.nodes.append(context.adopt(node))
  }
}

/// - Support: exact
extension View {
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (Value, Value) -> Void
  ) -> some View {
    observingChanges(of: { transform(GeometryProxy($0)) }, action: action)
  }

  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (Value) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { _, new in action(new) }
  }

  public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }

  public func coordinateSpace(_ space: CoordinateSpace) -> some View {
    trait(NamedSpace.self, space)
  }
}
