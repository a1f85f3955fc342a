// What apps set to restyle UIKit's bars. None of it is applied, which `appearance()` reports.

/// - Support: inert
open class UIBarAppearance {
  public var backgroundColor, shadowColor: UIColor?
  public var shadowImage, backgroundImage: UIImage?

  public init() {}
  public func configureWithDefaultBackground() {}
  public func configureWithOpaqueBackground() {}
  public func configureWithTransparentBackground() {}
}

/// - Support: inert
open class UITabBarAppearance: UIBarAppearance {}

/// - Support: inert
open class UINavigationBarAppearance: UIBarAppearance {
  public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

/// - Support: inert
open class UITabBar: UIView {
  public var standardAppearance = UITabBarAppearance()
  public var scrollEdgeAppearance: UITabBarAppearance?
  public var isHidden = false
  public var isTranslucent = true
  public var barTintColor: UIColor?
  public var unselectedItemTintColor: UIColor?
}

/// - Support: inert
open class UINavigationBar: UIView {
  public var standardAppearance = UINavigationBarAppearance()
  public var compactAppearance, scrollEdgeAppearance: UINavigationBarAppearance?
  public var shadowImage: UIImage?
  public var barTintColor: UIColor?
  public var titleTextAttributes: [NSAttributedString.Key: Any]?
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
}

/// - Support: inert
open class UIPageControl: UIView {
  public var currentPageIndicatorTintColor: UIColor?
  public var pageIndicatorTintColor: UIColor?
}

extension NSAttributedString.Key {
  public static let foregroundColor = Self("NSColor")
  public static let font = Self("NSFont")
}
