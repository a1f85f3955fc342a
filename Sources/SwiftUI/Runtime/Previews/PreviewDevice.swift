/// - Support: inert
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Hashable, Sendable {
  public var rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public init(stringLiteral name: String) { rawValue = name }
}

/// - Support: inert
public protocol PreviewContext {}

/// - Support: inert
public enum PreviewPlatform: Hashable, Sendable {
  case iOS, macOS, tvOS, watchOS
}

/// The matrix chooses the devices, so these change nothing.
/// - Support: inert
extension View {
  public func previewDevice(_ device: PreviewDevice?) -> some View { self }
  public func previewInterfaceOrientation(_ orientation: InterfaceOrientation) -> some View { self }
  public func previewContext(_ context: some PreviewContext) -> some View { self }
}
