/// A picker's content, and which of it is chosen.
///
/// The content is resolved where a look arranges it, so that it has that look's font and colour. Its tags are known only
/// then, and a menu leaves all but one option out of the tree. So this is a class, which keeps them for the input.
@MainActor final class PickerOptions {
  private let content: AnyView
  private let isSelected: (AnyHashable) -> Bool
  private let select: (AnyHashable) -> Void
  /// The options that have a tag. They are kept only in a session that takes steps.
  private var namesOfTags: [(tag: AnyHashable, names: [String])] = []
  /// Empty until the content has been resolved.
  private(set) var tags: [AnyHashable] = []

  init(content: AnyView, isSelected: @escaping (_ tag: AnyHashable) -> Bool, select: @escaping (AnyHashable) -> Void) {
    self.content = content
    self.select = select
    self.isSelected = isSelected
  }

  /// `arrange` gets the options and the index of the chosen one. They inherit what is set around the result.
  func arranged(
    chosenFont: Font? = nil, areTappable: Bool = true,
    @ViewBuilder _ arrange: @escaping @MainActor ([Resolver], Int?) -> some View
  )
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
      var views = nodes.map { Resolver([$0]) }
      if context.session.isInteractive {
        for case (let index, let tag?) in tagOfEach.enumerated() {
          namesOfTags.append((tag, nodes[index].allNames))
          if areTappable {
            views[index] = views[index].stepTarget { _ in StepTarget(.option, tap: { self.select(tag) }) }
          }
        }
      }
      arrange(views, selectedIndex)._resolve(in: context.entering(.slot(1)), into: &list)
    }
  }

  /// The chosen option alone. iOS falls back on the first if no tag matches.
  var selected: Resolver {
    arranged(areTappable: false) { views, index in
      if !views.isEmpty { views[index ?? 0] }
    }
  }

  /// A step names an option by its text, or else by its tag.
  func target(tap: StepTarget.Action?) -> StepTarget {
    StepTarget(
      .picker, tap: tap,
      set: { [self] name in
        func isMeant(_ other: String) -> Bool { other.lowercased() == name.lowercased() }
        let option =
          namesOfTags.first { $0.names.contains(where: isMeant) } ?? namesOfTags.first { isMeant("\($0.tag.base)") }
        guard let option else {
          let names = namesOfTags.map { "'\($0.names.first ?? "\($0.tag.base)")'" }
          throw BadValue(expected: Spelling.list(names.uniqued(), last: "or"))
        }
        select(option.tag)
      })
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
