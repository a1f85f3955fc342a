/// On iOS the two styles look alike.
/// - Support: inert
public protocol TableStyle {}

/// - Support: inert
public struct AutomaticTableStyle: TableStyle {}

/// - Support: inert
public struct InsetTableStyle: TableStyle {
  public init() {}
}

extension TableStyle where Self == AutomaticTableStyle { public static var automatic: Self { Self() } }
extension TableStyle where Self == InsetTableStyle { public static var inset: Self { Self() } }

/// - Support: inert
extension View {
  public func tableStyle(_ style: some TableStyle) -> some View { self }
}
