/// - Support: approximate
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

/// - Support: inert
extension View {
  public func previewContext(_ context: some PreviewContext) -> some View { self }
}
