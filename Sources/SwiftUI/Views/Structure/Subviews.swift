/// One of the views that a container was given. It is resolved already, so the environment that the container sets
/// does not reach it.
/// - Support: exact
public struct Subview: _PrimitiveView, Identifiable {
  public struct ID: Hashable, Sendable {
    fileprivate let value: StableHash
  }

  fileprivate let node: Node
  nonisolated public let id: ID

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) { list.nodes.append(node) }
}

/// - Support: exact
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
  AnyView(
    Resolver { context, list in
      let subviews = context.entering(.slot(0)).nodes(of: view).map {
        Subview(node: $0, id: .init(value: $0.identity.state))
      }
      transform(SubviewsCollection(subviews: subviews))._resolve(in: context.entering(.slot(1)), into: &list)
    })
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
    self.init(data: 0..<1, content: { _ in rows }, identify: { $0 })
  }
}

/// macOS's split view, as a plain row.
/// - Support: approximate
public struct HSplitView<Content: View>: View {
  public let body: HStack<Content>

  public init(@ViewBuilder content: () -> Content) { body = HStack(spacing: 0, content: content) }
}
