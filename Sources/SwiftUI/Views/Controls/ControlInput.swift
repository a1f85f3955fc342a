/// What using a control does. It is kept on the control's node, so that a session can operate what it has drawn.
///
/// An input belongs to one scene. After it is used, the session must settle again for the next ones to be right.
package enum ControlInput: ControlPayload {
  /// A button's action.
  case press(@MainActor () -> Void)
  case toggle(Binding<Bool>)
  case slider(SliderInput)
  case stepper(StepperInput)
  /// A text field, a secure field or an editor.
  case text(FieldInput)
  case date(Binding<Date>, earliest: Date?, latest: Date?)
  case dates(Binding<Set<DateComponents>>, bounds: (any RangeExpression<Date>)?)
  case color(Binding<Color>, supportsOpacity: Bool)
  case picker(PickerInput)
  /// Whether a disclosure group is expanded.
  case disclosure(Binding<Bool>)
  /// A navigation link's value, if it has one.
  case navigate(AnyHashable?)
  /// A link's address, and the action that opens addresses where the link stands.
  case link(URL, open: OpenURLAction)
  /// The action does nothing for a menu that was given none.
  case menu(primaryAction: @MainActor () -> Void)
  case share(items: any Collection)
  /// Hands the button those of the values that have its payload's type.
  case paste(@MainActor ([Any]) -> Void)
}

/// The input of a control that has no node of its own, since it is several rows or is wholly the user's to draw.
enum SpreadControl: TraitKey {
  typealias Value = ControlInput
}

extension View {
  /// One control, whatever it is made of.
  func control(_ input: ControlInput) -> Resolver { trait(.control(input)).writtenHere() }

  /// The same, for a control that steps can use through its input, and find by its label even where that is hidden.
  func control(_ input: ControlInput, label: some View) -> Resolver {
    control(input).stepTarget { _ in StepTarget(input) }.named(by: label)
  }

  /// Keeps the input on the first of the view's nodes, and lists none of them as a control.
  func spreadControl(_ input: ControlInput) -> Resolver {
    traitOnFirst(SpreadControl.self) { _ in input }
  }
}
