/// The looks that a list can have on iOS.
public enum _ListLook: Sendable {
  case plain, grouped, insetGrouped
}

/// - Support: approximate
public protocol ListStyle {
  var _look: _ListLook { get }
}

/// - Support: approximate
public struct DefaultListStyle: ListStyle {
  public init() {}
  public var _look: _ListLook { .insetGrouped }
}

extension ListStyle where Self == DefaultListStyle { public static var automatic: Self { Self() } }

/// - Support: approximate
public struct PlainListStyle: ListStyle {
  public init() {}
  public var _look: _ListLook { .plain }
}

extension ListStyle where Self == PlainListStyle { public static var plain: Self { Self() } }

/// - Support: approximate
public struct InsetListStyle: ListStyle {
  public init() {}
  public var _look: _ListLook { .plain }
}

extension ListStyle where Self == InsetListStyle { public static var inset: Self { Self() } }

/// - Support: approximate
public struct GroupedListStyle: ListStyle {
  public init() {}
  public var _look: _ListLook { .grouped }
}

extension ListStyle where Self == GroupedListStyle { public static var grouped: Self { Self() } }

/// - Support: approximate
public struct InsetGroupedListStyle: ListStyle {
  public init() {}
  public var _look: _ListLook { .insetGrouped }
}

extension ListStyle where Self == InsetGroupedListStyle { public static var insetGrouped: Self { Self() } }

/// - Support: approximate
public struct SidebarListStyle: ListStyle {
  public init() {}
  public var _look: _ListLook { .insetGrouped }
}

extension ListStyle where Self == SidebarListStyle { public static var sidebar: Self { Self() } }

/// - Support: approximate
public enum Prominence: Hashable, Sendable {
  case standard, increased
}

/// - Support: approximate
public struct ListSectionSpacing: Sendable {
  let length: CGFloat

  public static let `default` = Self(length: 35)
  public static let compact = Self(length: 12)
  public static func custom(_ spacing: CGFloat) -> Self { Self(length: spacing) }
}

/// What lists inherit.
struct ListSettings: EnvironmentGroup {
  var look = _ListLook.insetGrouped
  var minimumRowHeight: CGFloat = 44
  var minimumHeaderHeight: CGFloat?
  var rowSpacing: CGFloat?
  var showsBackground = true
  var headerProminence = Prominence.standard
  var itemTint: Color?
  var editMode: Binding<EditMode>? = .constant(.inactive)
}

extension EnvironmentValues {
  public var defaultMinListRowHeight: CGFloat {
    get { self[ListSettings.self].minimumRowHeight }
    set { self[ListSettings.self].minimumRowHeight = newValue }
  }

  public var defaultMinListHeaderHeight: CGFloat? {
    get { self[ListSettings.self].minimumHeaderHeight }
    set { self[ListSettings.self].minimumHeaderHeight = newValue }
  }

  public var headerProminence: Prominence {
    get { self[ListSettings.self].headerProminence }
    set { self[ListSettings.self].headerProminence = newValue }
  }

  /// UIKit's layout margin, which is wider on the large phones and on iPads.
  var systemMargin: CGFloat { self[DeviceSettings.self].containerSize.width < 414 ? 16 : 20 }

  /// A length at the default type size, grown as body text grows.
  func grownWithBody(_ length: CGFloat) -> CGFloat {
    (length * Font.body.span("", in: self).size / 17).snapped(toScale: displayScale)
  }
}

/// - Support: approximate
extension View {
  public func listStyle(_ style: some ListStyle) -> some View {
    changingEnvironment { $0[ListSettings.self].look = style._look }
  }

  public func listRowSpacing(_ spacing: CGFloat?) -> some View {
    changingEnvironment { $0[ListSettings.self].rowSpacing = spacing }
  }

  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    changingEnvironment { $0[ListSettings.self].showsBackground = visibility != .hidden }
  }

  public func headerProminence(_ prominence: Prominence) -> some View {
    changingEnvironment { $0.headerProminence = prominence }
  }

  public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }

  /// It may be set on a list or on one section, so it travels both down and up.
  public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    rowOption { $0.sectionSpacing = spacing.length }.changingEnvironment { $0[ListSectionSpacing.self] = spacing }
  }
}

extension ListSectionSpacing: EnvironmentGroup {
  package init() { self = .default }
}
