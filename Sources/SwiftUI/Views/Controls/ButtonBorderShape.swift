/// - Support: approximate
public struct ButtonBorderShape: Equatable, Sendable {
  enum Kind: Equatable {
    case automatic, capsule, circle
    /// Without a radius, it has the look's.
    case roundedRectangle(radius: CGFloat?)
  }

  let kind: Kind

  public static let automatic = Self(kind: .automatic)
  public static let roundedRectangle = Self(kind: .roundedRectangle(radius: nil))
  public static let capsule = Self(kind: .capsule)
  public static let circle = Self(kind: .circle)
  public static func roundedRectangle(radius: CGFloat) -> Self { Self(kind: .roundedRectangle(radius: radius)) }
}

extension ButtonBorderShape: EnvironmentGroup {
  package init() { kind = .automatic }
}

/// - Support: approximate
extension View {
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
    changingEnvironment { $0[ButtonBorderShape.self] = shape }
  }
}
