/// - Support: inert
public class UIFeedbackGenerator {
  public init() {}
  public func prepare() {}
}

/// - Support: inert
public final class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  public enum FeedbackStyle: Sendable {
    case light, medium, heavy, soft, rigid
  }

  public init(style: FeedbackStyle = .medium) {}
  public func impactOccurred(intensity: CGFloat = 1) {}
}

/// - Support: inert
public final class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  public enum FeedbackType: Sendable {
    case success, warning, error
  }

  public func notificationOccurred(_ type: FeedbackType) {}
}

/// - Support: inert
public final class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  public func selectionChanged() {}
}
