/// - Support: approximate
public enum Prominence: Hashable, Sendable {
  case standard, increased
}

/// - Support: approximate
public struct ListSectionSpacing: Sendable {
  enum Length {
    case standard, compact
    case custom(CGFloat)
  }

  let length: Length

  public static let `default` = Self(length: .standard)
  public static let compact = Self(length: .compact)
  public static func custom(_ spacing: CGFloat) -> Self { Self(length: .custom(spacing)) }
}

/// What lists inherit.
struct ListSettings: EnvironmentGroup {
  var kind = _ListKind.insetGrouped
  /// Nil for the look's.
  var minimumRowHeight: CGFloat?
  var minimumHeaderHeight: CGFloat?
  var rowSpacing: CGFloat?
  var sectionSpacing = ListSectionSpacing.default
  var showsBackground = true
  var headerProminence = Prominence.standard
  var itemTint: ListItemTint?
  var editMode: Binding<EditMode>? = .constant(.inactive)

  var isEditing: Bool { editMode?.wrappedValue.isEditing == true }
}

extension EnvironmentValues {
  public var defaultMinListRowHeight: CGFloat {
    get { self[ListSettings.self].minimumRowHeight ?? standardRowHeight }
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
}

/// - Support: approximate
extension View {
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
    rowOption { $0.sectionSpacing = spacing }.changingEnvironment { $0[ListSettings.self].sectionSpacing = spacing }
  }
}
