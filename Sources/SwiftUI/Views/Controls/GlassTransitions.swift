/// - Support: inert
public struct GlassEffectTransition: Sendable {
  public static let identity = Self()
  public static let matchedGeometry = Self()
  public static let materialize = Self()
}

/// - Support: inert
extension View {
  public func glassEffectID(_ id: (some Hashable)?, in namespace: some Hashable) -> some View { self }
  public func glassEffectTransition(_ transition: GlassEffectTransition) -> some View { self }
}
