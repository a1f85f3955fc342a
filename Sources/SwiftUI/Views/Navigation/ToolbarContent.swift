/// Items for bars. They are views here, so one builder and one `toolbar` serve both spellings.
/// - Support: approximate
@MainActor @preconcurrency public protocol ToolbarContent: View {}

/// - Support: approximate
public typealias CustomizableToolbarContent = ToolbarContent
/// - Support: approximate
public typealias ToolbarContentBuilder = ViewBuilder

extension TupleView: ToolbarContent {}
extension EmptyView: ToolbarContent {}
extension AnyView: ToolbarContent {}
extension Optional: ToolbarContent where Wrapped: ToolbarContent {}
extension Group: ToolbarContent where Content: ToolbarContent {}
extension ForEach: ToolbarContent where Content: ToolbarContent {}
extension _ConditionalContent: ToolbarContent where First: ToolbarContent, Second: ToolbarContent {}

/// - Support: approximate
public struct ToolbarItemPlacement: Sendable {
  /// The places in the bars. Several placements share one.
  enum Slot {
    case leading, principal, trailing, overflow, bottom, status, unseen
  }

  let slot: Slot
  var isEmphasized = false

  public static let automatic = Self(slot: .trailing)
  public static let principal = Self(slot: .principal)
  public static let title = Self(slot: .principal)
  public static let navigation = Self(slot: .leading)
  public static let topBarLeading = Self(slot: .leading)
  public static let topBarTrailing = Self(slot: .trailing)
  public static let navigationBarLeading = Self(slot: .leading)
  public static let navigationBarTrailing = Self(slot: .trailing)
  public static let primaryAction = Self(slot: .trailing)
  public static let secondaryAction = Self(slot: .overflow)
  public static let confirmationAction = Self(slot: .trailing, isEmphasized: true)
  public static let cancellationAction = Self(slot: .leading)
  public static let destructiveAction = Self(slot: .trailing)
  public static let status = Self(slot: .status)
  public static let bottomBar = Self(slot: .bottom)
  public static let keyboard = Self(slot: .unseen)

  @MainActor func placing(_ content: some View) -> AnyView {
    let styled = content.changingEnvironment { environment in
      if let font = environment.look.containers.bars.items.font(for: self) { environment.font = font }
      if environment[GlassBarContext.self].placement != nil { environment[GlassBarContext.self].placement = self }
    }
    return AnyView(styled.trait(PlacementTrait.self, self))
  }
}

enum PlacementTrait: TraitKey {
  typealias Value = ToolbarItemPlacement
}

/// - Support: approximate
extension ToolbarContent {
  public func sharedBackgroundVisibility(_ visibility: Visibility) -> some ToolbarContent {
    AnyView(wrapping { item, _ in TraitNode(GlassSharing.self, visibility == .hidden ? .bare : nil, child: item) })
  }
}

/// - Support: approximate
public struct ToolbarItem<ID, Content: View>: ToolbarContent, _Container {
  public var _resolver: AnyView
}

extension ToolbarItem where ID == Void {
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    _resolver = placement.placing(_StylePart(content(), groupedAlong: .horizontal))
  }
}

extension ToolbarItem where ID == String {
  public init(
    id: String, placement: ToolbarItemPlacement = .automatic, showsByDefault: Bool = true,
    @ViewBuilder content: () -> Content
  ) {
    if showsByDefault {
      _resolver = ToolbarItem<Void, Content>(placement: placement, content: content)._resolver
    } else {
      _resolver = AnyView(EmptyView())
    }
  }
}

/// - Support: approximate
public struct ToolbarItemGroup<Content: View>: ToolbarContent, _Container {
  public var _resolver: AnyView

  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    _resolver = placement.placing(content())
  }

  public init(
    placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content,
    @ViewBuilder label: () -> some View
  ) {
    self.init(placement: placement, content: content)
  }
}

/// - Support: approximate
public struct ToolbarTitleMenu<Content: View>: ToolbarContent, _Container {
  public var _resolver = ToolbarItemPlacement(slot: .unseen).placing(Spacer().toolbarTitleMenu {})

  public init(@ViewBuilder content: () -> Content) {}
}

/// - Support: approximate
public enum SpacerSizing: Sendable {
  case fixed, flexible
}

/// - Support: approximate
public struct ToolbarSpacer: ToolbarContent, _Container {
  public var _resolver: AnyView

  public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
    // Only the bottom bar has room to share out.
    let takesRoom = sizing == .flexible && placement.slot == .bottom
    _resolver = takesRoom ? placement.placing(Spacer()) : placement.placing(GlassGap())
  }
}

/// An item that the system supplies. Only the search field's has a part in a picture.
/// - Support: approximate
public struct DefaultToolbarItem: ToolbarContent, _Container {
  /// Apple's `ToolbarDefaultItemKind` has these, but ours was released without `search`.
  public struct Kind: Sendable {
    fileprivate var isSearch = false

    public static let search = Self(isSearch: true)
    public static let sidebarToggle = Self()
    public static let title = Self()
  }

  public var _resolver: AnyView

  public init(kind: Kind, placement: ToolbarItemPlacement = .automatic) {
    _resolver = kind.isSearch ? placement.placing(GlassGap().trait(SearchFieldPlace.self, true)) : AnyView(EmptyView())
  }
}

/// Parts the glass of the items on either side. Among bare items it is nothing.
private struct GlassGap: View {
  var body: some View {
    chrome { look, _ in
      if look.containers.bars.items.glass != nil {
        Resolver(node: { _ in LeafNode(.view) }).trait(GlassSharing.self, .gap)
      }
    }
  }
}
