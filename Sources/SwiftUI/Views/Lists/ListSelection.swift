/// The selection of a list or a table, whatever the type of its binding. The list's node carries it.
struct ListSelection: TraitKey {
  typealias Value = ListSelection

  /// The tags of the selected rows. A tag of another type than the binding's selects nothing.
  let tags: Binding<Set<AnyHashable>>
  let allowsSeveral: Bool

  init?<Tag: Hashable>(_ selection: Binding<Set<Tag>>?) {
    guard let selection else { return nil }
    allowsSeveral = true
    tags = Binding(
      get: { Set(selection.wrappedValue.map { AnyHashable($0) }) },
      set: { tags in selection.wrappedValue = Set(tags.compactMap { $0 as? Tag }) })
  }

  init?<Tag: Hashable>(_ selection: Binding<Tag?>?) {
    guard let selection else { return nil }
    allowsSeveral = false
    tags = Binding(
      get: { selection.wrappedValue.map { [AnyHashable($0)] } ?? [] },
      set: { tags in selection.wrappedValue = tags.first.flatMap { $0 as? Tag } })
  }
}

extension View {
  func carrying(_ selection: ListSelection?) -> Resolver {
    wrapping { node, _ in TraitNode(ListSelection.self, selection, child: node) }
  }
}
