/// Shows how far a task has come, or that it is under way.
/// - Support: approximate
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
  private let configuration: ProgressViewStyleConfiguration

  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    let fraction = value.map { value in total > 0 ? Double((0...total).fraction(at: value)) : 0 }
    configuration = ProgressViewStyleConfiguration(
      fractionCompleted: fraction, label: .optional(label()), currentValueLabel: .optional(currentValueLabel()))
  }

  public init(
    timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    let total = timerInterval.upperBound.timeIntervalSince(timerInterval.lowerBound)
    let remaining = timerInterval.upperBound.timeIntervalSinceNow
    let value = countsDown ? remaining : total - remaining
    self.init(value: value, total: total, label: label, currentValueLabel: currentValueLabel)
  }

  public init(_ configuration: ProgressViewStyleConfiguration)
  where Label == _StylePart, CurrentValueLabel == _StylePart {
    self.configuration = configuration
  }

  public var body: some View {
    styled(configuration) { _ in DefaultProgressViewStyle().makeBody(configuration: configuration) }
  }
}

extension ProgressView where CurrentValueLabel == EmptyView {
  public init() where Label == EmptyView { self.init(value: Double?.none) }
  public init(@ViewBuilder label: () -> Label) { self.init(value: Double?.none, label: label) }

  public init(_ title: LocalizedStringKey) where Label == Text { self.init(title, value: Double?.none) }

  @_disfavoredOverload
  public init(_ title: some StringProtocol) where Label == Text { self.init(title, value: Double?.none) }

  public init<Value: BinaryFloatingPoint>(_ title: LocalizedStringKey, value: Value?, total: Value = 1.0)
  where Label == Text { self.init(value: value, total: total) { Text(title) } }

  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(_ title: some StringProtocol, value: Value?, total: Value = 1.0)
  where Label == Text { self.init(value: value, total: total) { Text(title) } }

  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0) where Label == EmptyView {
    self.init(value: value, total: total) {}
  }

  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label) {
    self.init(value: value, total: total, label: label, currentValueLabel: {})
  }

  public init(_ progress: Progress) where Label == EmptyView {
    self.init(value: progress.isIndeterminate ? nil : progress.fractionCompleted)
  }

  public init(timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label) {
    self.init(timerInterval: timerInterval, countsDown: countsDown, label: label, currentValueLabel: {})
  }

  public init(timerInterval: ClosedRange<Date>, countsDown: Bool = true) where Label == EmptyView {
    self.init(timerInterval: timerInterval, countsDown: countsDown) {}
  }
}

/// - Support: approximate
public struct ProgressViewStyleConfiguration {
  public typealias Label = _StylePart
  public typealias CurrentValueLabel = _StylePart

  public let fractionCompleted: Double?
  public var label: Label?
  public var currentValueLabel: CurrentValueLabel?
}

/// - Support: approximate
@MainActor @preconcurrency public protocol ProgressViewStyle {
  associatedtype Body: View
  typealias Configuration = ProgressViewStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

/// - Support: approximate
public struct DefaultProgressViewStyle: ProgressViewStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if configuration.fractionCompleted == nil {
      CircularProgressViewStyle().makeBody(configuration: configuration)
    } else {
      LinearProgressViewStyle().makeBody(configuration: configuration)
    }
  }
}

/// - Support: approximate
public struct LinearProgressViewStyle: ProgressViewStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    LinearProgress(configuration: configuration, tint: tint)
  }
}

/// iOS shows a spinner even if the progress is known.
/// - Support: approximate
public struct CircularProgressViewStyle: ProgressViewStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    CircularProgress(configuration: configuration, tint: tint)
  }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle { public static var automatic: Self { Self() } }

extension ProgressViewStyle where Self == LinearProgressViewStyle { public static var linear: Self { Self() } }

extension ProgressViewStyle where Self == CircularProgressViewStyle { public static var circular: Self { Self() } }
