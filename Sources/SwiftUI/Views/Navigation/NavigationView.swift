/// The container from before iOS 16. Its first view is the page, or the sidebar where there is room for columns.
/// - Support: approximate
public struct NavigationView<Content: View>: _Container {
  public var _resolver: AnyView

  public init(@ViewBuilder content: () -> Content) {
    let content = content()
    let first: ([Node]) -> [Node] = { Array($0.prefix(1)) }
    let last: ([Node]) -> [Node] = { Array($0.dropFirst().suffix(1)) }
    _resolver = AnyView(
      readingContext { context in
        let environment = context.environment
        if environment.horizontalSizeClass == .regular, !environment[NavigationViewSettings.self].isStack {
          let navigator = Navigator(in: context)
          NavigationColumns(pages: [
            navigator.column(of: content, pick: first), navigator.pile(on: content, pick: last),
          ])
          .stockArrangement(.columns(2), of: "NavigationView")
        } else {
          Navigator.stack(of: content, pick: first).stockArrangement(.columns(1), of: "NavigationView")
        }
      })
  }
}

private struct NavigationViewSettings: EnvironmentGroup {
  var isStack = false
}

/// - Support: approximate
extension View {
  public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
    changingEnvironment { $0[NavigationViewSettings.self].isStack = style is StackNavigationViewStyle }
  }
}

/// - Support: approximate
public protocol NavigationViewStyle {}

/// - Support: approximate
public typealias DoubleColumnNavigationViewStyle = ColumnNavigationViewStyle

/// - Support: approximate
public struct DefaultNavigationViewStyle: NavigationViewStyle {
  public init() {}
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle { public static var automatic: Self { Self() } }

/// - Support: approximate
public struct StackNavigationViewStyle: NavigationViewStyle {
  public init() {}
}

extension NavigationViewStyle where Self == StackNavigationViewStyle { public static var stack: Self { Self() } }

/// - Support: approximate
public struct ColumnNavigationViewStyle: NavigationViewStyle {
  public init() {}
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle { public static var columns: Self { Self() } }
