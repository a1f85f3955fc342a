/// - Support: approximate
public struct ToggleStyleConfiguration {
  public typealias Label = _StylePart

  public let label: Label
  @Binding public var isOn: Bool
  public var isMixed = false
}

/// - Support: approximate
@MainActor @preconcurrency public protocol ToggleStyle {
  associatedtype Body: View
  typealias Configuration = ToggleStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
public struct SwitchToggleStyle: ToggleStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    SwitchRow(configuration: configuration, tint: tint)
  }
}

/// - Support: approximate
public struct ButtonToggleStyle: ToggleStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ToggleButton(configuration: configuration)
  }
}

/// - Support: approximate
public typealias DefaultToggleStyle = SwitchToggleStyle

extension ToggleStyle where Self == SwitchToggleStyle {
  public static var automatic: Self { Self() }
  public static var `switch`: Self { Self() }
}

extension ToggleStyle where Self == ButtonToggleStyle { public static var button: Self { Self() } }

/// - Support: approximate
extension View {
  public func toggleStyle(_ style: some ToggleStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}
