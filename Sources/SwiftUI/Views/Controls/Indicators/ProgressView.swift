/// Shows how far a task has come, or that it is under way.
/// - Support: approximate
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
  private let configuration: ProgressViewStyleConfiguration

  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    configuration = ProgressViewStyleConfiguration(
      fractionCompleted: value.map { total > 0 ? Double(CGFloat(share: $0, of: 0...total)) : 0 },
      label: .optional(label()), currentValueLabel: .optional(currentValueLabel()))
  }

  public init(
    timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    let total = timerInterval.upperBound.timeIntervalSince(timerInterval.lowerBound)
    let left = timerInterval.upperBound.timeIntervalSinceNow
    self.init(value: countsDown ? left : total - left, total: total, label: label, currentValueLabel: currentValueLabel)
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
    VStack(alignment: .leading, spacing: 4) {
      configuration.label
      LevelBar(
        share: configuration.fractionCompleted ?? 0, height: 4,
        style: tint.map { AnyShapeStyle($0) } ?? AnyShapeStyle(.tint))
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
    }
  }
}

/// A track that is filled from the leading edge.
struct LevelBar: View {
  let share: CGFloat
  let height: CGFloat
  var style = AnyShapeStyle(.tint)

  var body: some View {
    let share = share
    let level = AnyShape(Capsule()) { outline, rect in
      let width = share > 0 ? max(rect.width * share, min(rect.width, rect.height)) : 0
      outline.path = Capsule().path(in: CGRect(x: rect.minX, y: rect.minY, width: width, height: rect.height))
    }
    Capsule().fill(SystemColor.fill).overlay { level.fill(style) }.frame(height: height)
  }
}

/// iOS shows a spinner even if the progress is known.
/// - Support: approximate
public struct CircularProgressViewStyle: ProgressViewStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: 8) {
      readingEnvironment { spinner(in: $0) }
      configuration.label.foregroundStyle(.secondary)
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
    }
  }

  private func spinner(in environment: EnvironmentValues) -> some View {
    let base: CGFloat =
      [.large, .extraLarge].contains(environment.controlSize) ? 37 : environment.controlSize == .regular ? 20 : 14
    let side = (base * Font.body.span("", in: environment).size / 17).rounded()
    let style: any ShapeStyle = tint ?? TintShapeStyle(fallback: SystemColor.secondaryLabel)
    let spoke = Capsule().path(in: CGRect(x: -side / 16, y: -side / 2, width: side / 8, height: side / 3))
    return Resolver(node: { _ in
      LeafNode(
        .shape, size: { _ in CGSize(width: side, height: side) },
        paint: { frame in
          let paint = style._brush(in: environment).paint(frame)
          return (0..<8).map { index in
            let turned = spoke.applying(CGAffineTransform(rotationAngle: CGFloat(index) * -.pi / 4))
            return .fill(
              turned.offsetBy(dx: frame.midX, dy: frame.midY), paint.faded(max(0.3, 1 - Double(index) * 0.15)))
          }
        })
    })
  }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle { public static var automatic: Self { Self() } }

extension ProgressViewStyle where Self == LinearProgressViewStyle { public static var linear: Self { Self() } }

extension ProgressViewStyle where Self == CircularProgressViewStyle { public static var circular: Self { Self() } }
