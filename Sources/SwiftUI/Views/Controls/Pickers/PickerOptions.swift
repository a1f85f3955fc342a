/// A picker's content, and which of it is chosen.
///
/// The content is resolved where a look arranges it, so that it has that look's font and colour. Its tags are known only
/// then, and a menu leaves all but one option out of the tree. So this is a class, which keeps them for the input.
@MainActor final class PickerOptions {
  private let content: AnyView
  private let isSelected: (AnyHashable) -> Bool
  /// Empty until the content has been resolved.
  private(set) var tags: [AnyHashable] = []

  init(content: AnyView, isSelected: @escaping (_ tag: AnyHashable) -> Bool) {
    self.content = content
    self.isSelected = isSelected
  }

  /// `arrange` gets the options and the index of the chosen one. They inherit what is set around the result.
  func arranged(chosenFont: Font? = nil, @ViewBuilder _ arrange: @escaping @MainActor ([Resolver], Int?) -> some View)
    -> Resolver
  {
    Resolver { [self] context, list in
      var nodes = optionNodes(of: content, in: context.entering(.slot(0)))
      let tagOfEach = nodes.map { $0[Tag.self] }
      tags = tagOfEach.compactMap { $0 }
      let selectedIndex = tagOfEach.firstIndex { $0.map(isSelected) ?? false }
      if let chosenFont, let selectedIndex {
        // A node cannot be restyled, so the content is resolved again for the chosen option.
        let restyled = optionNodes(of: content.font(chosenFont), in: context.entering(.slot(0)))
        if restyled.count == nodes.count { nodes[selectedIndex] = restyled[selectedIndex] }
      }
      let views = nodes.map { Resolver([$0]) }
      arrange(views, selectedIndex)._resolve(in: context.entering(.slot(1)), into: &list)
    }
  }

  /// The chosen option alone. iOS falls back on the first if no tag matches.
  var selected: Resolver {
    arranged { views, index in
      if !views.isEmpty { views[index ?? 0] }
    }
  }

  /// The headers and footers of sections are no options.
  private func optionNodes(of content: some View, in context: _ViewContext) -> [Node] {
    var inner = context.inside(axis: .horizontal)
    inner.collectsTags = true
    inner.isChrome = false
    inner.environment[ListRowContext.self].isInList = false
    return inner.nodes(of: content).filter { node in
      let role = node[SectionMembership.self]?.role ?? .row
      return role == .row
    }
  }
}
