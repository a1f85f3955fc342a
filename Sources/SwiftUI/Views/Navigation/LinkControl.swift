/// A link's label, as a row of a list or as a button.
struct LinkControl<Label: View>: _PrimitiveView {
  let label: Label
  let value: AnyHashable?
  let leadsAnywhere: Bool
  let open: @MainActor () -> Void

  func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    body(in: context.environment)._resolve(in: context, into: &list)
  }

  @ViewBuilder private func body(in environment: EnvironmentValues) -> some View {
    if environment[ListRowContext.self].isInList {
      let disabledOpacity = environment.look.containers.lists.disclosure.disabledOpacity
      DisclosureRow(content: label).control(.navigate(value))
        .stepTarget { _ in StepTarget(.link, precedence: .simultaneous, isEnabled: leadsAnywhere, tap: open) }
        .opacity(environment.isEnabled && leadsAnywhere ? 1 : disabledOpacity)
    } else {
      Button(input: .navigate(value), label: label, action: open).disabled(!leadsAnywhere)
    }
  }
}

/// A control that shows a page of its own. Without a binding, the page that it is on remembers whether it is active.
@MainActor func linking(
  to destination: AnyView?, isActive given: Binding<Bool>? = nil,
  control: @escaping @MainActor (_ leadsAnywhere: Bool, _ open: @escaping @MainActor () -> Void) -> some View
) -> Resolver {
  Resolver { context, list in
    let activeLink = context.environment[NavigationPage.Enclosing.self].page?.links.activeLink
    let identity = context.identity.state
    let isActive =
      given
      ?? Binding(get: { activeLink?.wrappedValue == identity }, set: { activeLink?.wrappedValue = $0 ? identity : nil })
    let link = control(activeLink != nil) { isActive.wrappedValue = true }
    guard destination != nil else { return link._resolve(in: context, into: &list) }
    link.pushing(isActive.wrappedValue ? destination : nil) { isActive.wrappedValue = false }
      ._resolve(in: context, into: &list)
  }
}
