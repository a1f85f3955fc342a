/// These inform assistive technologies, and change no picture.
/// - Support: inert
extension View {
  public func accessibilityInputLabels(_ labels: [Text], isEnabled: Bool = true) -> some View { self }
  public func accessibilityInputLabels(_ labels: [LocalizedStringKey], isEnabled: Bool = true) -> some View { self }
  @_disfavoredOverload public func accessibilityInputLabels(_ labels: [some StringProtocol], isEnabled: Bool = true)
    -> some View
  { self }
  public func accessibilityCustomContent(
    _ label: Text, _ value: Text, importance: AXCustomContent.Importance = .default
  ) -> some View { self }
  public func accessibilityCustomContent(
    _ label: LocalizedStringKey, _ value: LocalizedStringKey, importance: AXCustomContent.Importance = .default
  ) -> some View { self }
  @_disfavoredOverload public func accessibilityCustomContent(
    _ label: some StringProtocol, _ value: some StringProtocol, importance: AXCustomContent.Importance = .default
  ) -> some View { self }
  @_disfavoredOverload public func accessibilityLabel(@ViewBuilder content: (PlaceholderContentView<Self>) -> some View)
    -> some View
  { self }
  public func accessibilityChildren(@ViewBuilder children: () -> some View) -> some View { self }
  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View { self }
  public func accessibilityTextContentType(_ type: AccessibilityTextContentType) -> some View { self }
  public func accessibilityIgnoresInvertColors(_ isActive: Bool = true) -> some View { self }
  public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }
  public func accessibilityActivationPoint(_ point: UnitPoint) -> some View { self }
  public func accessibilityActivationPoint(_ point: CGPoint) -> some View { self }
  public func accessibilityDirectTouch(_ isDirect: Bool = true, options: AccessibilityDirectTouchOptions = [])
    -> some View
  { self }
  public func accessibilityShowsLargeContentViewer() -> some View { self }
  public func accessibilityShowsLargeContentViewer(@ViewBuilder _ content: () -> some View) -> some View { self }
  public func accessibilityLabeledPair(
    role: AccessibilityLabeledPairRole, id: some Hashable, in namespace: Namespace.ID
  ) -> some View { self }
  public func accessibilityLinkedGroup(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
  public func accessibilityFocused(_ condition: AccessibilityFocusState<Bool>.Binding) -> some View { self }
  public func accessibilityFocused<Value>(_ binding: AccessibilityFocusState<Value>.Binding, equals value: Value)
    -> some View
  { self }

  public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
    -> some View
  { self }
  public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View { self }
  public func accessibilityAction(named name: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View { self }
  @_disfavoredOverload public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void)
    -> some View
  { self }
  public func accessibilityAction(action: @escaping () -> Void, @ViewBuilder label: () -> some View) -> some View {
    self
  }
  public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View { self }
  public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
    -> some View
  { self }
  public func accessibilityScrollAction(_ handler: @escaping (Edge) -> Void) -> some View { self }

  public func accessibilityRotor(_ label: Text, @ViewBuilder entries: @escaping () -> some View) -> some View { self }
  public func accessibilityRotor(_ label: LocalizedStringKey, @ViewBuilder entries: @escaping () -> some View)
    -> some View
  { self }
  @_disfavoredOverload public func accessibilityRotor(
    _ label: some StringProtocol, @ViewBuilder entries: @escaping () -> some View
  ) -> some View { self }
  public func accessibilityRotor(_ rotor: AccessibilitySystemRotor, @ViewBuilder entries: @escaping () -> some View)
    -> some View
  { self }
  public func accessibilityRotor<Entry: Identifiable>(
    _ label: Text, entries: [Entry], entryLabel: KeyPath<Entry, String>
  ) -> some View { self }
  public func accessibilityRotor<Entry: Identifiable>(
    _ label: LocalizedStringKey, entries: [Entry], entryLabel: KeyPath<Entry, String>
  ) -> some View { self }
  @_disfavoredOverload public func accessibilityRotor<Entry: Identifiable>(
    _ label: some StringProtocol, entries: [Entry], entryLabel: KeyPath<Entry, String>
  ) -> some View { self }
  public func accessibilityRotor<Entry, ID: Hashable>(
    _ label: Text, entries: [Entry], entryID: KeyPath<Entry, ID>, entryLabel: KeyPath<Entry, String>
  ) -> some View { self }
  public func accessibilityRotor<Entry, ID: Hashable>(
    _ label: LocalizedStringKey, entries: [Entry], entryID: KeyPath<Entry, ID>, entryLabel: KeyPath<Entry, String>
  ) -> some View { self }
  @_disfavoredOverload public func accessibilityRotor<Entry, ID: Hashable>(
    _ label: some StringProtocol, entries: [Entry], entryID: KeyPath<Entry, ID>, entryLabel: KeyPath<Entry, String>
  ) -> some View { self }
  public func accessibilityRotorEntry(id: some Hashable, in namespace: Namespace.ID) -> some View { self }

  public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> some View { self }
  public func speechSpellsOutCharacters(_ value: Bool = true) -> some View { self }
  public func speechAdjustedPitch(_ value: Double) -> some View { self }
  public func speechAnnouncementsQueued(_ value: Bool = true) -> some View { self }
  public func help(_ text: Text) -> some View { self }
  public func help(_ text: LocalizedStringKey) -> some View { self }
  @_disfavoredOverload public func help(_ text: some StringProtocol) -> some View { self }

  // The spellings of iOS 13.
  public func accessibility(inputLabels: [Text]) -> some View { self }
  public func accessibility(activationPoint: UnitPoint) -> some View { self }
  /// - Support: exact
  public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }
}
