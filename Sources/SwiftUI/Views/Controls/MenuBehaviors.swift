/// - Support: inert
public struct MenuOrder: Hashable, Sendable {
  private let name: String

  public static let automatic = Self(name: "automatic")
  public static let priority = Self(name: "priority")
  public static let fixed = Self(name: "fixed")
}

/// - Support: inert
public struct MenuActionDismissBehavior: Hashable, Sendable {
  private let name: String

  public static let automatic = Self(name: "automatic")
  public static let enabled = Self(name: "enabled")
  public static let disabled = Self(name: "disabled")
}

/// - Support: inert
public struct ButtonRepeatBehavior: Hashable, Sendable {
  private let name: String

  public static let automatic = Self(name: "automatic")
  public static let enabled = Self(name: "enabled")
  public static let disabled = Self(name: "disabled")
}

/// - Support: inert
extension View {
  public func menuOrder(_ order: MenuOrder) -> some View { self }
  public func menuIndicator(_ visibility: Visibility) -> some View { self }
  public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View { self }
  public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View { self }
}
