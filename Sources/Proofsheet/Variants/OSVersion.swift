import SwiftUI

/// A version of iOS. It decides the look of controls, lists and bars.
public struct OSVersion: Hashable, Sendable, CustomStringConvertible {
  package let version: SystemVersion

  package init(_ version: SystemVersion) { self.version = version }

  /// The look of iOS 17 and 18.
  public static let iOS18 = OSVersion(.iOS18)
  public static let iOS26 = OSVersion(.iOS26)

  /// Such as 26.
  public var major: Int { version.rawValue }
  /// Such as "iOS 26".
  public var description: String { "iOS \(major)" }
}
