// UIKit's views and controllers, which code may name and set up. None is ever drawn.

public struct UIEdgeInsets: Equatable, Sendable {
  public static let zero = Self(top: 0, left: 0, bottom: 0, right: 0)

  public var top, left, bottom, right: CGFloat

  public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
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

open class UIBarAppearance {
  public var backgroundColor, shadowColor: UIColor?
  public var shadowImage, backgroundImage: UIImage?

  public init() {}
  public func configureWithDefaultBackground() {}
  public func configureWithOpaqueBackground() {}
  public func configureWithTransparentBackground() {}
}

open class UITabBarAppearance: UIBarAppearance {}

open class UINavigationBarAppearance: UIBarAppearance {
  public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

open class UITabBar: UIView {
  public var standardAppearance = UITabBarAppearance()
  public var scrollEdgeAppearance: UITabBarAppearance?
  public var isHidden = false, isTranslucent = true
  public var barTintColor: UIColor?
  public var unselectedItemTintColor: UIColor?
}

open class UINavigationBar: UIView {
  public var standardAppearance = UINavigationBarAppearance()
  public var compactAppearance, scrollEdgeAppearance: UINavigationBarAppearance?
  public var shadowImage: UIImage?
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
