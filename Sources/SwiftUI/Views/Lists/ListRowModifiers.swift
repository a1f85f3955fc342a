/// - Support: approximate
public struct ListItemTint: Sendable {
  /// Nil for the look's monochrome tint.
  let color: Color?

  public static let monochrome = Self(color: nil)
  public static func fixed(_ tint: Color) -> Self { Self(color: tint) }
  public static func preferred(_ tint: Color) -> Self { Self(color: tint) }
}

extension HorizontalAlignment {
  private enum SeparatorLeading: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
  }

  private enum SeparatorTrailing: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width }
  }

  public static var listRowSeparatorLeading: Self { Self(SeparatorLeading.self) }
  public static var listRowSeparatorTrailing: Self { Self(SeparatorTrailing.self) }
}

/// - Support: approximate
extension View {
  private typealias SeparatorChange = (inout ListRowOptions.Separator) -> Void

  private func rowSeparators(_ edges: VerticalEdge.Set, _ change: @escaping SeparatorChange) -> Resolver {
    rowOption { options in
      if edges.contains(.top) { change(&options.top) }
      if edges.contains(.bottom) { change(&options.bottom) }
    }
  }

  private func sectionSeparators(_ edges: VerticalEdge.Set, _ change: @escaping SeparatorChange) -> Resolver {
    rowOption { options in
      if edges.contains(.top) { change(&options.sectionTop) }
      if edges.contains(.bottom) { change(&options.sectionBottom) }
    }
  }

  public func listRowBackground<Background: View>(_ view: Background?) -> some View {
    rowOption { $0.background = view.map { AnyView($0) } }
  }

  /// Lets a bare `nil` compile.
  @_disfavoredOverload public func listRowBackground(_ color: Color?) -> some View {
    rowOption { $0.background = color.map { AnyView($0) } }
  }

  public func listRowInsets(_ insets: EdgeInsets?) -> some View { rowOption { $0.insets = insets } }

  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    rowSeparators(edges) { $0.isHidden = visibility == .hidden }
  }

  public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    rowSeparators(edges) { $0.tint = color }
  }

  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    sectionSeparators(edges) { $0.isHidden = visibility == .hidden }
  }

  public func listSectionSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    sectionSeparators(edges) { $0.tint = color }
  }

  public func listItemTint(_ tint: Color?) -> some View { listItemTint(tint.map(ListItemTint.fixed)) }

  @_disfavoredOverload public func listItemTint(_ tint: ListItemTint?) -> some View {
    changingEnvironment { $0[ListSettings.self].itemTint = tint }
  }

  public func badge(_ label: Text?) -> some View { rowOption { $0.badge = label } }
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(verbatim: String(count))) }
  @_disfavoredOverload public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }
  public func badge(_ key: LocalizedStringKey) -> some View { badge(Text(key)) }
  @_disfavoredOverload public func badge(_ label: (some StringProtocol)?) -> some View { badge(label.map { Text($0) }) }
}
