/// A control for a number in a range. iOS shows its label only to assistive technologies.
/// - Support: approximate
public struct Slider<Label: View, ValueLabel: View>: View {
  private let fraction: CGFloat
  private let minimumLabel: ValueLabel
  private let maximumLabel: ValueLabel
  private let input: SliderInput
  private let label: Label?

  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, in: bounds, step: step, onEditingChanged: onEditingChanged, minimumValueLabel: minimumValueLabel(),
      maximumValueLabel: maximumValueLabel(), label: label)
  }

  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel, maximumValueLabel: ValueLabel,
    @ViewBuilder label: () -> Label
  ) {
    fraction = bounds.fraction(at: value.wrappedValue)
    minimumLabel = minimumValueLabel
    maximumLabel = maximumValueLabel
    self.label = reachableBySteps(label)
    input = SliderInput(value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
  }

  public var body: some View {
    SliderRow(fraction: fraction, step: input.stepShare, minimumLabel: minimumLabel, maximumLabel: maximumLabel)
      .control(.slider(input), label: label)
  }
}

extension Slider where ValueLabel == EmptyView {
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: {}, maximumValueLabel: {},
      onEditingChanged: onEditingChanged)
  }
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, step: step, label: {}, onEditingChanged: onEditingChanged)
  }
}

extension Slider {
  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
  ) where ValueLabel == EmptyView {
    self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
  }
}

/// A slider's binding and its limits, as `Double`s whatever the user's type is.
package struct SliderInput {
  package let value: Binding<Double>
  package let bounds: ClosedRange<Double>
  /// Nil for a slider that moves freely.
  package let step: Double?
  package let onEditingChanged: (Bool) -> Void

  /// A step's share of the range.
  fileprivate var stepShare: CGFloat? { step.map { $0 / (bounds.upperBound - bounds.lowerBound) } }

  fileprivate init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride, onEditingChanged: @escaping (Bool) -> Void
  ) {
    self.value = Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = Value($0) })
    self.bounds = ClosedRange(uncheckedBounds: (lower: Double(bounds.lowerBound), upper: Double(bounds.upperBound)))
    self.step = step > 0 ? Double(Value.zero.advanced(by: step)) : nil
    self.onEditingChanged = onEditingChanged
  }
}
