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
  enum Slot: TraitKey {
    typealias Value = Slot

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
    AnyView(
      content.text {
        if slot == .principal || isEmphasized { $0.attributes.font = slot == .principal ? .body : .headline }
      }.trait(Slot.self, slot))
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
    _resolver =
      showsByDefault
      ? ToolbarItem<Void, Content>(placement: placement, content: content)._resolver : AnyView(EmptyView())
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
  public var _resolver = ToolbarItemPlacement.keyboard.placing(Spacer().toolbarTitleMenu {})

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
    _resolver = sizing == .flexible && placement.slot == .bottom ? placement.placing(Spacer()) : AnyView(EmptyView())
  }
}

/// - Support: approximate
public enum ToolbarPlacement: Hashable, Sendable {
  case automatic, navigationBar, bottomBar, tabBar
}

/// - Support: approximate
extension View {
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    let content = content()
    return requesting { bars, context in bars.items.insert(.init(view: content, context: context.secondary), at: 0) }
  }

  public func toolbar(id: String, @ViewBuilder content: () -> some View) -> some View { toolbar(content: content) }

  private func appearance(
    of bars: [ToolbarPlacement], _ change: @escaping @MainActor (inout BarRequests.Appearance) -> Void
  ) -> Resolver {
    requesting { requests, _ in
      for bar in bars.isEmpty ? [.automatic] : bars { change(&requests[bar == .automatic ? .navigationBar : bar]) }
    }
  }

  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.visibility = $0.visibility ?? visibility }
  }

  public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.visibility = $0.visibility ?? visibility }
  }

  public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.background = $0.background ?? AnyShapeStyle(style) }
  }

  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.backgroundVisibility = $0.backgroundVisibility ?? visibility }
  }

  public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.backgroundVisibility = $0.backgroundVisibility ?? visibility }
  }

  public func toolbarColorScheme(_ scheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.colorScheme = $0.colorScheme ?? scheme }
  }
}
