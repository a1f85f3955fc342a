// Apple's unified logging. Nothing is logged, so a call to it is no gap.

/// - Support: inert
public struct Logger: Sendable {
  public init(subsystem: String = "", category: String = "") {}
  public init(_ log: OSLog) {}

  public func log(_ message: String) {}
  public func log(level: OSLogType, _ message: String) {}
  public func trace(_ message: String) {}
  public func debug(_ message: String) {}
  public func info(_ message: String) {}
  public func notice(_ message: String) {}
  public func warning(_ message: String) {}
  public func error(_ message: String) {}
  public func critical(_ message: String) {}
  public func fault(_ message: String) {}
}

/// - Support: inert
public final class OSLog: Sendable {
  public static let `default` = OSLog(subsystem: "", category: "")
  public static let disabled = OSLog(subsystem: "", category: "")

  public enum Category: Sendable {
    case pointsOfInterest
  }

  public init(subsystem: String, category: String) {}
  public init(subsystem: String, category: Category) {}
}

/// - Support: inert
public struct OSLogType: Hashable, Sendable {
  public let rawValue: UInt8

  public static let `default` = Self(rawValue: 0)
  public static let info = Self(rawValue: 1)
  public static let debug = Self(rawValue: 2)
  public static let error = Self(rawValue: 16)
  public static let fault = Self(rawValue: 17)
}

/// - Support: inert
public struct OSLogPrivacy: Sendable {
  public static let auto = Self()
  public static let `public` = Self()
  public static let `private` = Self()
  public static let sensitive = Self()

  public enum Mask: Sendable {
    case hash, none
  }

  public static func auto(mask: Mask) -> Self { Self() }
  public static func `private`(mask: Mask) -> Self { Self() }
  public static func sensitive(mask: Mask) -> Self { Self() }
}

/// How a number in a message is written.
/// - Support: inert
public struct OSLogFloatFormatting: Sendable {
  public static let fixed = Self()
  public static let hex = Self()
  public static let decimal = Self()
  public static let exponential = Self()
  public static let hybrid = Self()

  public static func fixed(precision: Int) -> Self { Self() }
}

extension DefaultStringInterpolation {
  /// A log's message is a plain string here.
  public mutating func appendInterpolation(_ value: some Any, privacy: OSLogPrivacy) { appendInterpolation(value) }

  @_disfavoredOverload public mutating func appendInterpolation(
    _ value: some Numeric, format: OSLogFloatFormatting, privacy: OSLogPrivacy = .auto
  ) {
    appendInterpolation(value)
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// - Support: inert
public func os_log(_ message: String, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...) {}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// - Support: inert
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: String, _ arguments: Any...) {}

/// - Support: inert
public enum OSSignpostType: Sendable {
  case begin, end, event
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// - Support: inert
public func os_signpost(_ type: OSSignpostType, log: OSLog, name: StaticString, _ arguments: Any...) {}
