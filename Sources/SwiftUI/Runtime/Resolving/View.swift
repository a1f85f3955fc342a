/// A piece of user interface.
/// - Support: exact
@MainActor @preconcurrency public protocol View {
  associatedtype Body: View

  @ViewBuilder @MainActor @preconcurrency var body: Body { get }

  /// Appends the view's nodes. Only Proofsheet's own views implement this.
  func _resolve(in context: _ViewContext, into list: inout _NodeList)
  /// Notes where the view was written. Only Proofsheet's own views implement this.
  mutating func _locate(file: StaticString, line: UInt)
}

extension View {
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    guard let inner = context.enteringBody(of: Self.self, list: &list) else { return }
    let start = list.nodes.count
    inner.resolve(animating: DynamicProperties.installed(in: self, context: inner), into: &list) { view, list in
      view.body._resolve(in: inner, into: &list)
    }
    guard !context.isChrome else { return }
    let instance = ViewInstance(type: Self.self, position: inner.identity.position)
    for node in list.nodes[start...] { node.instances.append(instance) }
  }

  public mutating func _locate(file: StaticString, line: UInt) {}
}

/// A view that makes its nodes itself, and so has no body.
@MainActor @preconcurrency public protocol _PrimitiveView: View {}

extension _PrimitiveView {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

extension Never: View {
  public typealias Body = Never
  public var body: Never { fatalError("Never has no values") }
}

/// The nodes that a view resolves to. It is a list so that groups flatten into their container.
public struct _NodeList {
  package var nodes: [Node] = []
}
