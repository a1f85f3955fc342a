/// What a row's modifiers ask of its list.
struct ListRowOptions {
  struct Separator {
    var isHidden = false
    var tint: Color?
  }

  enum Change: TraitKey {
    typealias Value = @MainActor (inout ListRowOptions) -> Void
  }

  var background: AnyView?
  var insets: EdgeInsets?
  var top = Separator()
  var bottom = Separator()
  var sectionTop = Separator()
  var sectionBottom = Separator()
  var sectionSpacing: CGFloat?
  var badge: Text?
  var hasDelete = false
  var hasMove = false
  var forbidsDelete = false
  var forbidsMove = false

  /// The innermost modifier wins, so that a row can differ from its section.
  @MainActor init(of node: Node) {
    for current in sequence(first: node, next: \.primary) {
      current.carried(Change.self)?(&self)
    }
  }
}

/// - Support: approximate
public struct ListItemTint: Sendable {
  let color: Color

  public static let monochrome = Self(color: .gray)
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
  func rowOption(_ change: @escaping ListRowOptions.Change.Value) -> Resolver {
    trait(ListRowOptions.Change.self, change)
  }

  private func separators(
    _ edges: VerticalEdge.Set, ofSection: Bool, _ change: @escaping (inout ListRowOptions.Separator) -> Void
  ) -> Resolver {
    rowOption { options in
      if edges.contains(.top) { ofSection ? change(&options.sectionTop) : change(&options.top) }
      if edges.contains(.bottom) { ofSection ? change(&options.sectionBottom) : change(&options.bottom) }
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
    separators(edges, ofSection: false) { $0.isHidden = visibility == .hidden }
  }

  public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    separators(edges, ofSection: false) { $0.tint = color }
  }

  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    separators(edges, ofSection: true) { $0.isHidden = visibility == .hidden }
  }

  public func listSectionSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    separators(edges, ofSection: true) { $0.tint = color }
  }

  public func listItemTint(_ tint: Color?) -> some View {
    changingEnvironment { $0[ListSettings.self].itemTint = tint }
  }

  @_disfavoredOverload public func listItemTint(_ tint: ListItemTint?) -> some View { listItemTint(tint?.color) }

  public func badge(_ label: Text?) -> some View { rowOption { $0.badge = label } }
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(verbatim: String(count))) }
  @_disfavoredOverload public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }
  public func badge(_ key: LocalizedStringKey) -> some View { badge(Text(key)) }
  @_disfavoredOverload public func badge(_ label: (some StringProtocol)?) -> some View { badge(label.map { Text($0) }) }
}
