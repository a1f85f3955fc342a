/// On iOS the two styles look alike.
public protocol TableStyle {}

public struct AutomaticTableStyle: TableStyle {}

public struct InsetTableStyle: TableStyle {
  public init() {}
}

extension TableStyle where Self == AutomaticTableStyle { public static var automatic: Self { Self() } }
extension TableStyle where Self == InsetTableStyle { public static var inset: Self { Self() } }

extension View {
  public func tableStyle(_ style: some TableStyle) -> some View { self }
}
