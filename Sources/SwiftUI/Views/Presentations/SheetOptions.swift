/// What a presented view asks of its presentation.
struct SheetOptions {
  struct Request: TraitKey {
    typealias Value = Request

    let apply: (inout SheetOptions) -> Void
  }

  var detents: Set<PresentationDetent> = [.large]
  var selectedDetent: PresentationDetent?
  var dragIndicator = Visibility.automatic
  var cornerRadius: CGFloat?
  var background: AnyView?
  var sizing = PresentationSizing.automatic
  var compactWidthAdaptation = PresentationAdaptation.automatic
  var compactHeightAdaptation = PresentationAdaptation.automatic
  var interaction = PresentationBackgroundInteraction.automatic

  /// Of two requests for one thing, the inner wins.
  init(in node: Node) { gather(node) }

  private mutating func gather(_ node: Node) {
    node.carried(Request.self)?.apply(&self)
    for child in node.covered + node.children { gather(child) }
  }

  var showsGrabber: Bool { dragIndicator == .visible || dragIndicator == .automatic && detents.count > 1 }

  func adaptation(in environment: EnvironmentValues) -> PresentationAdaptation {
    environment.verticalSizeClass == .compact ? compactHeightAdaptation : compactWidthAdaptation
  }

  /// The page stays bright for as long as it can be used.
  func dims(at detent: PresentationDetent) -> Bool {
    guard interaction.isEnabled else { return true }
    guard let highest = interaction.highestDetent else { return false }
    return detent == .large && highest != .large
  }
}

extension View {
  func requestingOfSheet(_ apply: @escaping (inout SheetOptions) -> Void) -> Resolver {
    traitOnFirst(SheetOptions.Request.self) { _ in SheetOptions.Request(apply: apply) }
  }
}
