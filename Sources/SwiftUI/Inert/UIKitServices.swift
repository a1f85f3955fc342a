// What views call in actions, or set up in initialisers. None of it does anything here.

public struct Selector: Sendable {
  public init(_ name: String) {}
}

@MainActor @preconcurrency open class UIResponder {
  public static let keyboardWillShowNotification = Notification.Name("UIKeyboardWillShowNotification")
  public static let keyboardWillHideNotification = Notification.Name("UIKeyboardWillHideNotification")
  public static let keyboardFrameEndUserInfoKey = "UIKeyboardFrameEndUserInfoKey"

  public var next: UIResponder? { nil }

  public init() {}
  @discardableResult open func resignFirstResponder() -> Bool { false }
}

public struct UIEdgeInsets: Equatable, Sendable {
  public static let zero = Self(top: 0, left: 0, bottom: 0, right: 0)

  public var top, left, bottom, right: CGFloat

  public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
    (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
  }
}

open class UIView: UIResponder {
  public var backgroundColor: UIColor?
  public var tintColor: UIColor?
  public var superview: UIView? { nil }
  public var clipsToBounds = false
  public var subviews: [UIView] { [] }
  public var frame: CGRect { UIScreen.main.bounds }
  public var bounds: CGRect { frame }
  public var safeAreaInsets: UIEdgeInsets { .zero }

  public override init() {}
  public init(frame: CGRect) {}
  public required init?(coder: NSCoder) {}

  public static func appearance() -> Self {
    AppResources.warn("UIKit appearance settings are not applied.")
    guard let proxy = Self(coder: NSCoder()) else { fatalError("\(Self.self) has no appearance proxy.") }
    return proxy
  }

  @discardableResult public func endEditing(_ force: Bool) -> Bool { false }
}

open class UIWindow: UIView {
  public var isKeyWindow: Bool { true }
  public var rootViewController: UIViewController?
  public var screen: UIScreen { .main }
  public var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified
}

open class UIScrollView: UIView {
  public var bounces = true
}

open class UITableView: UIScrollView {
  public var separatorColor: UIColor?
}

open class UIActivityIndicatorView: UIView {
  public enum Style: Sendable {
    case medium, large
  }
}

public enum UIBlurEffect {
  public enum Style: Sendable {
    case extraLight, light, dark, regular, prominent, systemMaterial, systemThinMaterial, systemThickMaterial,
      systemUltraThinMaterial, systemChromeMaterial
    case systemMaterialDark, systemThinMaterialDark, systemUltraThinMaterialDark, systemMaterialLight,
      systemThinMaterialLight, systemUltraThinMaterialLight
  }
}

open class UIImagePickerController: UIViewController {
  public enum SourceType: Sendable {
    case photoLibrary, camera, savedPhotosAlbum
  }
}

open class UILabel: UIView {}
open class UITextField: UIView {}
open class UISlider: UIView {}
open class UIButton: UIView {}
open class UIImageView: UIView {}
open class UIEvent {}

open class UIViewController: UIResponder {
  public var view = UIView()

  public func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {}
  public func dismiss(animated: Bool, completion: (() -> Void)? = nil) {}
}

open class UINavigationController: UIViewController {}
open class UITabBarController: UIViewController {}

open class UIHostingController<Content: View>: UIViewController {
  public var rootView: Content

  public init(rootView: Content) { self.rootView = rootView }
}

public struct UIInterfaceOrientationMask: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let portrait = Self(rawValue: 2), landscape = Self(rawValue: 24), all = Self(rawValue: 30)
}

open class UITableViewCell: UIView {}
open class UITextView: UIScrollView {}

open class UITabBar: UIView {
  public var isHidden = false, isTranslucent = true
  public var barTintColor: UIColor?
  public var unselectedItemTintColor: UIColor?
}

open class UINavigationBar: UIView {
  public var barTintColor: UIColor?
  public var titleTextAttributes: [NSAttributedString.Key: Any]?
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
}

open class UIPageControl: UIView {
  public var currentPageIndicatorTintColor: UIColor?
  public var pageIndicatorTintColor: UIColor?
}

extension NSAttributedString.Key {
  public static let foregroundColor = Self("NSColor"), font = Self("NSFont")
}

open class UIScene: UIResponder, Hashable {
  nonisolated public static func == (a: UIScene, b: UIScene) -> Bool { a === b }
  nonisolated public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

open class UIWindowScene: UIScene {
  public var windows: [UIWindow] { [UIWindow()] }
  public var keyWindow: UIWindow? { windows.first }
  public var screen: UIScreen { .main }
}

open class UIApplication: UIResponder {
  public static let shared = UIApplication()
  public static let openSettingsURLString = "app-settings:"
  public static let didBecomeActiveNotification = Notification.Name("UIApplicationDidBecomeActiveNotification")
  public static let willResignActiveNotification = Notification.Name("UIApplicationWillResignActiveNotification")
  public static let willEnterForegroundNotification = Notification.Name("UIApplicationWillEnterForegroundNotification")
  public static let didEnterBackgroundNotification = Notification.Name("UIApplicationDidEnterBackgroundNotification")

  public var isIdleTimerDisabled = false
  public var applicationIconBadgeNumber = 0
  public var windows: [UIWindow] { [UIWindow()] }
  public var keyWindow: UIWindow? { windows.first }
  public var connectedScenes: Set<UIScene> { [UIWindowScene()] }

  public func canOpenURL(_ url: URL) -> Bool { false }
  public func open(_ url: URL, options: [String: Any] = [:], completionHandler: ((Bool) -> Void)? = nil) {}
  @discardableResult public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: Any?)
    -> Bool
  { false }
}

@MainActor @preconcurrency public final class UIPasteboard {
  public static let general = UIPasteboard()

  public var string: String?
  public var image: UIImage?
}

public class UIFeedbackGenerator {
  public init() {}
  public func prepare() {}
}

public final class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  public enum FeedbackStyle: Sendable {
    case light, medium, heavy, soft, rigid
  }

  public init(style: FeedbackStyle = .medium) {}
  public func impactOccurred(intensity: CGFloat = 1) {}
}

public final class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  public enum FeedbackType: Sendable {
    case success, warning, error
  }

  public func notificationOccurred(_ type: FeedbackType) {}
}

public final class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  public func selectionChanged() {}
}

public enum UIAccessibility {
  public enum Notification: Sendable {
    case announcement, layoutChanged, screenChanged, pageScrolled
  }

  public static var isReduceMotionEnabled: Bool { AppResources.environment.accessibilityReduceMotion }
  public static var isBoldTextEnabled: Bool { AppResources.environment.legibilityWeight == .bold }
  public static let isVoiceOverRunning = false, isReduceTransparencyEnabled = false,
    isDarkerSystemColorsEnabled = false, isInvertColorsEnabled = false

  public static func post(notification: Notification, argument: Any?) {}
}
