/// Resolves a list's rows and sorts them into sections, for the look to stack.
struct ListBody: _PrimitiveView {
  let content: any View
  var selection: ListSelection?
  var isForm = false

  func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    guard !context.skipsPreview(in: &list) else { return }
    guard !Self.isRowOfForm(context) else { return content._resolve(in: context, into: &list) }
    var inner = rowContext(in: context)
    let container = SizeContainer(in: &inner)
    let sections = ListSection.sections(of: inner.nodes(of: content))
    SectionStack(sections: sections, selectedTags: selection?.tags.wrappedValue)
      .changingEnvironment { $0[ListRowContext.self].selection = selection }
      .carrying(selection)
      .wrapping { node, _ in container.measuring(node) }
      .trait(ScreenPart.self, isForm ? "Form" : "List")
      ._resolve(in: context.entering(.chrome), into: &list)
  }

  /// There a list only hands its rows to the form. Entering a stack or an overlay would have ended the collecting of tags.
  private static func isRowOfForm(_ context: _ViewContext) -> Bool {
    let row = context.environment[ListRowContext.self]
    return row.isInList && row.isInForm && context.collectsTags
  }

  private func rowContext(in context: _ViewContext) -> _ViewContext {
    var inner = context.inside(axis: .horizontal)
    inner.collectsTags = true
    inner.environment[ListRowContext.self] = ListRowContext(
      isInList: true, isInForm: isForm, isSelectable: selection != nil)
    inner.environment[ScrollSettings.self].margins = ContentMargins()
    inner.environment.styleListRow()
    inner.environment[SectionStyle.self].decorate = { view, role in AnyView(Self.edge(view, role: role)) }
    return inner
  }

  /// A section's header or footer.
  private static func edge(_ view: AnyView, role: SectionMembership.Role) -> Resolver {
    Resolver { context, list in
      // A section of a grid inside a row is not the list's. Entering the grid has ended the collecting of tags.
      guard context.collectsTags else { return view._resolve(in: context, into: &list) }
      var inner = context
      inner.environment[ListRowContext.self].isInList = false
      inner.environment.styleListEdge(role)
      _StylePart(view, groupedAlong: .horizontal)._resolve(in: inner, into: &list)
    }
  }
}
