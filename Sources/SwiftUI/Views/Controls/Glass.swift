/// The material of iOS 26. It blurs what lies behind it and has a rim and a shadow, but bends no light.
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

/// Joins the panels of a `glassEffectUnion`, and draws others towards each other if they are nearer than its spacing.
/// - Support: approximate
public struct GlassEffectContainer<Content: View>: View {
  private let spacing: CGFloat?
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    self.spacing = spacing
    self.content = content()
  }

  public var body: some View {
    content
      .changingContext { context in
        context.environment[GlassGrouping.self].container = context.identity.state
        context.environment[GlassGrouping.self].spacing = spacing ?? 0
      }
      .observing { node, _, session in
        guard GlassMember.overlap(in: node) else { return }
        session.warn("Glass shapes that overlap are drawn one over the other, and not as one.", at: node.source?.line)
      }
  }
}

/// - Support: approximate
extension View {
  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule(), isEnabled: Bool = true)
    -> some View
  {
    background { if isEnabled { GlassPanel(glass: glass, shape: shape).rounded(like: shape) } }
  }

  public func glassEffectUnion(id: (some Hashable)?, namespace: some Hashable) -> some View {
    changingEnvironment { environment in
      environment[GlassGrouping.self].union = id.map { GlassGrouping.Union(id: $0, namespace: namespace) }
    }
  }
}

/// - Support: approximate
public struct GlassButtonStyle: PrimitiveButtonStyle {
  private var glass = Glass.regular

  public init() {}
  public init(_ glass: Glass) { self.glass = glass }

  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(configuration: configuration, isProminent: false, glass: glass)
  }
}

/// - Support: approximate
public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(configuration: configuration, isProminent: true, glass: .regular)
  }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
  public static var glassProminent: Self { Self() }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
  public static var glass: Self { Self() }
  public static func glass(_ glass: Glass) -> Self { Self(glass) }
}
