/// Shows a value within a range.
/// - Support: approximate
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View {
  private let configuration: GaugeStyleConfiguration

  public var body: some View {
    styled(configuration) { _ in LinearCapacityGaugeStyle().makeBody(configuration: configuration) }
  }
}

extension Gauge where MarkedValueLabels == EmptyView {
  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
    @ViewBuilder maximumValueLabel: () -> BoundsLabel
  ) {
    configuration = GaugeStyleConfiguration(
      value: CGFloat(share: value, of: bounds), label: _StylePart(label()),
      currentValueLabel: .optional(currentValueLabel()),
      minimumValueLabel: .optional(minimumValueLabel()), maximumValueLabel: .optional(maximumValueLabel()))
  }

  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) where BoundsLabel == EmptyView {
    self.init(
      value: value, in: bounds, label: label, currentValueLabel: currentValueLabel, minimumValueLabel: {},
      maximumValueLabel: {})
  }

  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label
  ) where BoundsLabel == EmptyView, CurrentValueLabel == EmptyView {
    self.init(value: value, in: bounds, label: label, currentValueLabel: {})
  }
}

/// - Support: approximate
public struct GaugeStyleConfiguration {
  public typealias Label = _StylePart
  public typealias CurrentValueLabel = _StylePart
  public typealias MinimumValueLabel = _StylePart
  public typealias MaximumValueLabel = _StylePart

  public var value: Double
  public var label: Label
  public var currentValueLabel: CurrentValueLabel?
  public var minimumValueLabel: MinimumValueLabel?
  public var maximumValueLabel: MaximumValueLabel?

  @MainActor fileprivate func betweenBounds(_ bar: some View) -> some View {
    HStack {
      minimumValueLabel
      bar
      maximumValueLabel
    }
  }
}

/// The accessory styles have the colour of text unless they are tinted.
private let accessoryTint = TintShapeStyle(fallback: SystemColor.label)

/// The current value, on a track.
private struct GaugeMarker: View {
  var body: some View {
    Circle().fill(SystemColor.background).frame(width: 12, height: 12).overlay {
      Circle().fill(accessoryTint).padding(3)
    }
  }
}

/// - Support: approximate
@MainActor @preconcurrency public protocol GaugeStyle {
  associatedtype Body: View
  typealias Configuration = GaugeStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func gaugeStyle(_ style: some GaugeStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

/// - Support: approximate
public struct LinearCapacityGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    VStack {
      configuration.label
      configuration.betweenBounds(LevelBar(share: configuration.value, height: 16))
      configuration.currentValueLabel
    }
  }
}

/// - Support: approximate
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading, spacing: 4) {
      configuration.label
      configuration.betweenBounds(LevelBar(share: configuration.value, height: 6))
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
    }
  }
}

/// - Support: approximate
public struct AccessoryLinearGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.betweenBounds(
      Capsule().fill(accessoryTint).frame(height: 8).overlay {
        GeometryReader { GaugeMarker().position(x: 4 + ($0.size.width - 8) * configuration.value, y: 4) }
      })
  }
}

/// - Support: approximate
public struct AccessoryCircularGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let angle = Angle.degrees(150 + 240 * configuration.value).radians
    Circle().inset(by: 3).trim(to: 2.0 / 3).rotation(.degrees(150))
      .stroke(accessoryTint, style: StrokeStyle(lineWidth: 6, lineCap: .round))
      .overlay { GaugeMarker().offset(x: 26 * cos(angle), y: 26 * sin(angle)) }
      .overlay { configuration.currentValueLabel.controlText(size: 22, weight: .medium).padding(9) }
      .overlay(alignment: .bottom) {
        HStack(spacing: 6) {
          if configuration.minimumValueLabel == nil { configuration.label }
          configuration.minimumValueLabel
          configuration.maximumValueLabel
        }
        .controlText(size: 11, weight: .medium).labelStyle(.iconOnly)
      }
      .minimumScaleFactor(0.5).frame(width: 58, height: 58)
  }
}

/// - Support: approximate
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Circle().strokeBorder(accessoryTint.opacity(0.3), lineWidth: 6)
      .overlay {
        Circle().inset(by: 3).trim(to: configuration.value).rotation(.degrees(-90))
          .stroke(accessoryTint, style: StrokeStyle(lineWidth: 6, lineCap: .round))
        (configuration.currentValueLabel ?? configuration.label).controlText(size: 20, weight: .medium).padding(9)
      }
      .minimumScaleFactor(0.5).frame(width: 58, height: 58)
  }
}

/// - Support: approximate
public struct DefaultGaugeStyle: GaugeStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    LinearCapacityGaugeStyle().makeBody(configuration: configuration)
  }
}

extension GaugeStyle where Self == DefaultGaugeStyle { public static var automatic: Self { Self() } }

extension GaugeStyle where Self == LinearCapacityGaugeStyle { public static var linearCapacity: Self { Self() } }

extension GaugeStyle where Self == AccessoryLinearGaugeStyle { public static var accessoryLinear: Self { Self() } }

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
  public static var accessoryLinearCapacity: Self { Self() }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle { public static var accessoryCircular: Self { Self() } }

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
  public static var accessoryCircularCapacity: Self { Self() }
}
