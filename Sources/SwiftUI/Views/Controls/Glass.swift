/// The material of iOS 26. It is drawn as a translucent panel with a rim, and bends no light.
/// - Support: approximate
public struct Glass: Equatable, Sendable {
  enum Variant {
    case regular, clear
    /// No glass at all.
    case identity
  }

  let variant: Variant
  var color: Color?

  public static let regular = Glass(variant: .regular)
  public static let clear = Glass(variant: .clear)
  public static let identity = Glass(variant: .identity)

  public func tint(_ color: Color?) -> Glass { Glass(variant: variant, color: color) }
  public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

/// Its panels stay apart, where iOS would melt them together.
/// - Support: approximate
public struct GlassEffectContainer<Content: View>: View {
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { self.content = content() }
  public var body: some View { content }
}

/// - Support: approximate
extension View {
  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule(), isEnabled: Bool = true)
    -> some View
  {
    background {
      if isEnabled, glass.variant != .identity {
        GlassPanel(glass: glass, shape: shape).warning("Glass is drawn as a translucent panel.")
      }
    }
  }
}

/// - Support: approximate
public struct GlassButtonStyle: PrimitiveButtonStyle {
  private var glass = Glass.regular

  public init() {}
  public init(_ glass: Glass) { self.glass = glass }

  public func makeBody(configuration: Configuration) -> some View {
    GlassButton(label: configuration.label, glass: glass)
  }
}

/// - Support: approximate
public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    BorderedProminentButtonStyle().makeBody(configuration: configuration).changingEnvironment {
      if $0[ButtonBorderShape.self] == .automatic { $0[ButtonBorderShape.self] = .capsule }
    }
  }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
  public static var glassProminent: Self { Self() }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
  public static var glass: Self { Self() }
  public static func glass(_ glass: Glass) -> Self { Self(glass) }
}
