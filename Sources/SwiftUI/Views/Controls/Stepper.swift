/// A control that adds and subtracts.
/// - Support: approximate
public struct Stepper<Label: View>: View {
  private let label: Label
  private let input: StepperInput

  private init(_ label: Label, _ input: StepperInput) {
    self.label = label
    self.input = input
  }

  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(label(), StepperInput(increment: onIncrement, decrement: onDecrement, onEditingChanged: onEditingChanged))
  }

  @_disfavoredOverload
  public init(
    onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    @ViewBuilder label: () -> Label
  ) {
    self.init(label(), StepperInput(increment: onIncrement, decrement: onDecrement, onEditingChanged: onEditingChanged))
  }

  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(label(), StepperInput(value: value, in: bounds, step: step, onEditingChanged: onEditingChanged))
  }

  @_disfavoredOverload
  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
  ) {
    self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
  }

  public var body: some View {
    ControlRow(label: _StylePart(titles: label)) {
      StepperButtons(canDecrement: input.decrement != nil, canIncrement: input.increment != nil)
    }
    .control(.stepper(input), label: label)
  }
}

extension Stepper where Label == Text {
  public init(
    _ title: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      Text(title), StepperInput(increment: onIncrement, decrement: onDecrement, onEditingChanged: onEditingChanged))
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      Text(title), StepperInput(increment: onIncrement, decrement: onDecrement, onEditingChanged: onEditingChanged))
  }

  public init<Value: Strideable>(
    _ title: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) { self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged) }

  @_disfavoredOverload
  public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) { self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged) }

  public init<Format: ParseableFormatStyle>(
    _ title: LocalizedStringKey, value: Binding<Format.FormatInput>, in bounds: ClosedRange<Format.FormatInput>? = nil,
    step: Format.FormatInput.Stride = 1, format: Format, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Format.FormatInput: BinaryFloatingPoint {
    self.init(title, value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput>, in bounds: ClosedRange<Format.FormatInput>? = nil,
    step: Format.FormatInput.Stride = 1, format: Format, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Format.FormatInput: BinaryFloatingPoint {
    self.init(title, value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
  }
}

/// What a stepper's two buttons do. An action is nil if its button is inactive.
package struct StepperInput {
  package let increment: (() -> Void)?
  package let decrement: (() -> Void)?
  package let onEditingChanged: (Bool) -> Void
  var number: SteppedNumber?
}

extension StepperInput {
  /// A step that would pass a bound stops at it.
  fileprivate init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>?, step: Value.Stride,
    onEditingChanged: @escaping (Bool) -> Void
  ) {
    func move(by distance: Value.Stride) {
      let moved = value.wrappedValue.advanced(by: distance)
      value.wrappedValue = bounds.map { min(max(moved, $0.lowerBound), $0.upperBound) } ?? moved
    }

    let current = value.wrappedValue
    let canIncrement = bounds.map { current < $0.upperBound } ?? true
    let canDecrement = bounds.map { current > $0.lowerBound } ?? true
    increment = canIncrement ? { move(by: step) } : nil
    decrement = canDecrement ? { move(by: -step) } : nil
    self.onEditingChanged = onEditingChanged
    number = reachableBySteps { SteppedNumber(value, in: bounds) } ?? nil
  }
}
