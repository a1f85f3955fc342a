/// - Support: approximate
public enum UIAccessibility {
  public enum Notification: Sendable {
    case announcement, layoutChanged, screenChanged, pageScrolled
  }

  public static var isReduceMotionEnabled: Bool { RunningApp.current.environment.accessibilityReduceMotion }
  public static var isBoldTextEnabled: Bool { RunningApp.current.environment.legibilityWeight == .bold }
  public static let isVoiceOverRunning = false
  public static let isReduceTransparencyEnabled = false
  public static let isDarkerSystemColorsEnabled = false
  public static let isInvertColorsEnabled = false

  public static func post(notification: Notification, argument: Any?) {}
}
