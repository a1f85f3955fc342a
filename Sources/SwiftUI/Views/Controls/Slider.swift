/// A control for a number in a range. iOS shows its label only to assistive technologies.
/// - Support: approximate
public struct Slider<Label: View, ValueLabel: View>: View {
  private let fraction: CGFloat
  private let ends: (ValueLabel, ValueLabel)

  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    fraction = CGFloat(share: value.wrappedValue, of: bounds)
    ends = (minimumValueLabel(), maximumValueLabel())
  }

  public var body: some View {
    HStack {
      ends.0
      SliderTrack(fraction: fraction)
      ends.1
    }
    .dimmedWhenDisabled().control()
  }
}

extension Slider where ValueLabel == EmptyView {
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, label: label, minimumValueLabel: {}, maximumValueLabel: {})
  }
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, label: {}, minimumValueLabel: {}, maximumValueLabel: {})
  }
}

extension CGFloat {
  /// From 0 to 1, and 0 if that cannot be told.
  init<Value: BinaryFloatingPoint>(share value: Value, of bounds: ClosedRange<Value>) {
    let share = CGFloat((value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound))
    self = share > 0 ? Swift.min(share, 1) : 0
  }
}

extension View {
  func dimmedWhenDisabled() -> Resolver { effect { _, environment in .opacity(environment.isEnabled ? 1 : 0.5) } }
}

extension Slider {
  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel, maximumValueLabel: ValueLabel,
    @ViewBuilder label: () -> Label
  ) {
    fraction = CGFloat(share: value.wrappedValue, of: bounds)
    ends = (minimumValueLabel, maximumValueLabel)
  }

  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0,
    onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
  ) where ValueLabel == EmptyView {
    self.init(value: value, in: bounds, label: label)
  }
}
