/// A control that adds and subtracts.
/// - Support: approximate
public struct Stepper<Label: View>: View {
  private let label: Label
  private let canDecrement, canIncrement: Bool

  private init(_ label: Label, down: Bool, up: Bool) {
    self.label = label
    canDecrement = down
    canIncrement = up
  }

  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(label(), down: onDecrement != nil, up: onIncrement != nil)
  }

  @_disfavoredOverload
  public init(
    onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    @ViewBuilder label: () -> Label
  ) {
    self.init(label(), down: onDecrement != nil, up: onIncrement != nil)
  }

  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    let value = value.wrappedValue
    self.init(
      label(), down: bounds.map { value > $0.lowerBound } ?? true, up: bounds.map { value < $0.upperBound } ?? true)
  }

  @_disfavoredOverload
  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
  ) {
    self.init(value: value, in: bounds, label: label)
  }

  public var body: some View {
    ControlRow(label: _StylePart(titles: label), stacksWhenLarge: false) {
      HStack(spacing: 0) {
        sign("minus", isActive: canDecrement)
        SystemColor.quaternaryLabel.frame(width: 1, height: 18)
        sign("plus", isActive: canIncrement)
      }
      .frame(width: 94, height: 32).background(SystemColor.tertiaryFill, in: .rect(cornerRadius: 8))
      .dimmedWhenDisabled()
    }
    .control()
  }

  private func sign(_ name: String, isActive: Bool) -> some View {
    Image(systemName: name).controlText(size: 17).frame(maxWidth: .infinity)
      .foregroundStyle(isActive ? SystemColor.label : SystemColor.tertiaryLabel)
  }
}

extension Stepper where Label == Text {
  public init(
    _ title: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) { self.init(Text(title), down: onDecrement != nil, up: onIncrement != nil) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) { self.init(Text(title), down: onDecrement != nil, up: onIncrement != nil) }

  public init<Value: Strideable>(
    _ title: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) { self.init(value: value, in: bounds, label: { Text(title) }) }

  @_disfavoredOverload
  public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) { self.init(value: value, in: bounds, label: { Text(title) }) }

  public init<Format: ParseableFormatStyle>(
    _ title: LocalizedStringKey, value: Binding<Format.FormatInput>, in bounds: ClosedRange<Format.FormatInput>? = nil,
    step: Format.FormatInput.Stride = 1, format: Format, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Format.FormatInput: BinaryFloatingPoint { self.init(title, value: value, in: bounds) }

  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput>, in bounds: ClosedRange<Format.FormatInput>? = nil,
    step: Format.FormatInput.Stride = 1, format: Format, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Format.FormatInput: BinaryFloatingPoint { self.init(title, value: value, in: bounds) }
}
