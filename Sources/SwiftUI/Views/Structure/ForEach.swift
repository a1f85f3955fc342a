/// A view for each element of a collection.
/// - Support: exact
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  public var data: Data
  public var content: (Data.Element) -> Content
  let identify: (Data.Element) -> ID

  package init(data: Data, content: @escaping (Data.Element) -> Content, identify: @escaping (Data.Element) -> ID) {
    self.data = data
    self.content = content
    self.identify = identify
  }
}

/// Views that are made from a collection.
/// - Support: exact
@MainActor @preconcurrency public protocol DynamicViewContent: View {
  associatedtype Data: Collection

  var data: Data { get }
}

extension ForEach: View, _PrimitiveView, DynamicViewContent where Content: View {
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var seen = Set<StableHash>()
    for (index, element) in data.enumerated() where context.session.failure == nil {
      let id = identify(element)
      var row = context.entering(.row(index))
      row.identity.enter(.key(id.hashValue))
      // Rows with equal ids must not share their state.
      if !seen.insert(row.identity.state).inserted { row.identity.enter(.key(index)) }
      let start = list.nodes.count
      content(element)._resolve(in: row, into: &list)
      if context.collectsTags { Self.tagUntagged(from: start, in: &list, with: id, context: row) }
      if data.count > Limits.views {
        context.session.fail("A ForEach has more than \(Limits.views) rows. Give it less data.")
      }
      if context.session.failure != nil { return }
    }
  }

  /// A row's id serves as its tag, unless it has one of its own.
  @MainActor private static func tagUntagged(
    from start: Int, in list: inout _NodeList, with id: ID, context: _ViewContext
  ) {
    for index in start..<list.nodes.count where list.nodes[index][Tag.self] == nil {
      list.nodes[index] = context.adopt(TraitNode(Tag.self, AnyHashable(id), child: list.nodes[index]))
    }
  }
}

extension ForEach where Content: View {
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content) { $0[keyPath: id] }
  }

  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, content: content) { $0.id }
  }

  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data: data, content: content) { $0 }
  }

  @_disfavoredOverload
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, id: KeyPath<Items.Element, ID>,
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == Binding<Items> {
    self.init(data: data, content: content) { $0.wrappedValue[keyPath: id] }
  }
}
