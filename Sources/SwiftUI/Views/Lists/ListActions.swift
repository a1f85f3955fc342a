/// - Support: inert
public enum BadgeProminence: Hashable, Sendable {
  case decreased, standard, increased
}

/// - Support: inert
extension View {
  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  ) -> some View { self }

  public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View { self }
  public func selectionDisabled(_ isDisabled: Bool = true) -> some View { self }
  public func badgeProminence(_ prominence: BadgeProminence) -> some View { self }
}

extension DynamicViewContent {
  /// Generic, since content types and item providers come from other frameworks.
  public func onInsert<Kind, Provider>(of types: [Kind], perform action: @escaping (Int, [Provider]) -> Void)
    -> some DynamicViewContent
  { self }
}
