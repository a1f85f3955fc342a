/// One of the views that a container was given. It is resolved already, so the environment that the container sets
/// does not reach it.
/// - Support: approximate
public struct Subview: _PrimitiveView, Identifiable {
  public struct ID: Hashable, Sendable {
    fileprivate let value: StableHash
  }

  fileprivate let node: Node
  nonisolated public let id: ID

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) { list.nodes.append(node) }
}

/// - Support: approximate
public struct SubviewsCollection: RandomAccessCollection {
  fileprivate let subviews: [Subview]

  public var startIndex: Int { 0 }
  public var endIndex: Int { subviews.count }
  public subscript(index: Int) -> Subview { subviews[index] }
}

extension SubviewsCollection: _PrimitiveView {
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) { list.nodes += subviews.map(\.node) }
}

@MainActor private func rearranging(_ view: some View, _ transform: @escaping (SubviewsCollection) -> some View)
  -> AnyView
{
  let rearranged = Resolver { context, list in
    let nodes = context.entering(.slot(0)).nodes(of: view)
    let subviews = nodes.map { Subview(node: $0, id: Subview.ID(value: $0.identity.state)) }
    transform(SubviewsCollection(subviews: subviews))._resolve(in: context.entering(.slot(1)), into: &list)
  }
  return AnyView(rearranged)
}

extension Group where Content == AnyView {
  @MainActor @preconcurrency public init(
    subviews view: some View, @ViewBuilder transform: @escaping (SubviewsCollection) -> some View
  ) {
    self.init(content: rearranging(view, transform))
  }
}

extension ForEach where Data == Range<Int>, ID == Int, Content == AnyView {
  @MainActor @preconcurrency public init(
    subviews view: some View, @ViewBuilder content: @escaping (Subview) -> some View
  ) {
    let rows = rearranging(view) { SwiftUI.ForEach($0, content: content) }
    // The subviews are not known until they are resolved, so one element stands for them all.
    self.init(data: 0..<1, content: { _ in rows }, identify: { $0 })
  }
}
