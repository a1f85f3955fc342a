/// Marks the whole of a list's row, in a session that takes steps.
enum ListRowMark: TraitKey {
  typealias Value = Bool
}

extension View {
  /// A tap anywhere on a row selects it, or else follows a link that lies hidden in it.
  func usableRow(around content: Node) -> Resolver {
    Resolver { context, list in
      guard context.session.isInteractive else { return _resolve(in: context, into: &list) }
      let tap = context.environment.selecting(content[Tag.self]) ?? content.hiddenLink?.tap
      stepTarget { _ in tap.map { StepTarget(.row, precedence: .low, tap: $0) } }
        .trait(ListRowMark.self, true)
        ._resolve(in: context, into: &list)
    }
  }
}

extension EnvironmentValues {
  /// Nil in a list without a selection.
  @MainActor fileprivate func selecting(_ tag: AnyHashable?) -> StepTarget.Action? {
    guard let tag, let selection = self[ListRowContext.self].selection else { return nil }
    let addsToSelection = selection.allowsSeveral && self[ListSettings.self].isEditing
    let links = self[NavigationPage.Enclosing.self].page?.links
    let tags = selection.tags
    return {
      guard !addsToSelection else { return tags.wrappedValue.formSymmetricDifference([tag]) }
      tags.wrappedValue = [tag]
      links?.onSelection()
    }
  }
}

extension Node {
  /// Apps hide a link behind a row's content, to be rid of its chevron.
  @MainActor fileprivate var hiddenLink: StepTarget? {
    if let target = carried(StepTarget.self), target.kind == .link { return allNames.isEmpty ? target : nil }
    return children.lazy.compactMap(\.hiddenLink).first
  }
}
