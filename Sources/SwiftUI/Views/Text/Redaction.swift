/// Only `placeholder` changes a picture.
/// - Support: approximate
public struct RedactionReasons: OptionSet, Sendable, EnvironmentGroup {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }
  public init() { rawValue = 0 }

  public static let placeholder = Self(rawValue: 1 << 0)
  public static let privacy = Self(rawValue: 1 << 1)
  public static let invalidated = Self(rawValue: 1 << 2)
}

extension EnvironmentValues {
  public var redactionReasons: RedactionReasons {
    get { self[RedactionReasons.self] }
    set {
      self[RedactionReasons.self] = newValue
      self[TextSettings.self].isRedacted = newValue.contains(.placeholder)
    }
  }
}

/// - Support: approximate
extension View {
  public func redacted(reason: RedactionReasons) -> some View {
    changingEnvironment { $0.redactionReasons.formUnion(reason) }
  }
  /// - Support: exact
  public func unredacted() -> some View { changingEnvironment { $0.redactionReasons = [] } }
}
