struct StepperFigures: Sendable {
  var size: CGSize
  var cornerRadius: CGFloat
  var fill: Color
  var dividerSize: CGSize
  var dividerColor: Color
  var signFont: Font
  var signColor: Color
  /// For a sign that would lead out of the range.
  var inactiveSignColor: Color
}

/// A minus and a plus on one panel.
struct StepperButtons: View {
  let canDecrement: Bool
  let canIncrement: Bool

  var body: some View {
    chrome { look, _ in
      let stepper = look.controls.stepper
      HStack(spacing: 0) {
        sign("minus", isActive: canDecrement, stepper)
        stepper.dividerColor.frame(width: stepper.dividerSize.width, height: stepper.dividerSize.height)
        sign("plus", isActive: canIncrement, stepper)
      }
      .frame(width: stepper.size.width, height: stepper.size.height)
      .background(stepper.fill, in: .rect(cornerRadius: stepper.cornerRadius))
      .dimmedWhenDisabled()
    }
  }

  private func sign(_ name: String, isActive: Bool, _ stepper: StepperFigures) -> some View {
    Image(systemName: name)
      .controlText(stepper.signFont)
      .frame(maxWidth: .infinity)
      .foregroundStyle(isActive ? stepper.signColor : stepper.inactiveSignColor)
  }
}
