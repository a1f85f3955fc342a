/// The ways in which iOS draws a list. Several styles share one.
public enum _ListKind: Sendable {
  case plain, grouped, insetGrouped
}

/// - Support: approximate
public protocol ListStyle {
  var _kind: _ListKind { get }
}

/// - Support: approximate
public struct DefaultListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .insetGrouped }
}

extension ListStyle where Self == DefaultListStyle { public static var automatic: Self { Self() } }

/// - Support: approximate
public struct PlainListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .plain }
}

extension ListStyle where Self == PlainListStyle { public static var plain: Self { Self() } }

/// - Support: approximate
public struct InsetListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .plain }
}

extension ListStyle where Self == InsetListStyle { public static var inset: Self { Self() } }

/// - Support: approximate
public struct GroupedListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .grouped }
}

extension ListStyle where Self == GroupedListStyle { public static var grouped: Self { Self() } }

/// - Support: approximate
public struct InsetGroupedListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .insetGrouped }
}

extension ListStyle where Self == InsetGroupedListStyle { public static var insetGrouped: Self { Self() } }

/// - Support: approximate
public struct SidebarListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .insetGrouped }
}

extension ListStyle where Self == SidebarListStyle { public static var sidebar: Self { Self() } }

/// - Support: approximate
extension View {
  public func listStyle(_ style: some ListStyle) -> some View {
    changingEnvironment { $0[ListSettings.self].kind = style._kind }
  }
}
