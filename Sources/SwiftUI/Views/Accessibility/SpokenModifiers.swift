/// These change no picture. The audit reads them, and steps can find a view by its label.
/// - Support: approximate
extension View {
  public func accessibilityLabel(_ label: Text, isEnabled: Bool = true) -> some View {
    nameForSteps(isEnabled ? label : nil).changingAccessibility(isEnabled) { $0.label = label.spoken(in: $1) }
  }

  public func accessibilityLabel(_ label: LocalizedStringKey, isEnabled: Bool = true) -> some View {
    accessibilityLabel(Text(label), isEnabled: isEnabled)
  }

  @_disfavoredOverload public func accessibilityLabel(_ label: some StringProtocol, isEnabled: Bool = true) -> some View
  {
    accessibilityLabel(Text(label), isEnabled: isEnabled)
  }

  public func accessibilityValue(_ value: Text, isEnabled: Bool = true) -> some View {
    changingAccessibility(isEnabled) { $0.value = value.spoken(in: $1) }
  }

  public func accessibilityValue(_ value: LocalizedStringKey, isEnabled: Bool = true) -> some View {
    accessibilityValue(Text(value), isEnabled: isEnabled)
  }

  @_disfavoredOverload public func accessibilityValue(_ value: some StringProtocol, isEnabled: Bool = true) -> some View
  {
    accessibilityValue(Text(value), isEnabled: isEnabled)
  }

  public func accessibilityHint(_ hint: Text, isEnabled: Bool = true) -> some View {
    changingAccessibility(isEnabled) { $0.hint = hint.spoken(in: $1) }
  }

  public func accessibilityHint(_ hint: LocalizedStringKey, isEnabled: Bool = true) -> some View {
    accessibilityHint(Text(hint), isEnabled: isEnabled)
  }

  @_disfavoredOverload public func accessibilityHint(_ hint: some StringProtocol, isEnabled: Bool = true) -> some View {
    accessibilityHint(Text(hint), isEnabled: isEnabled)
  }

  public func accessibilityHidden(_ isHidden: Bool, isEnabled: Bool = true) -> some View {
    changingAccessibility(isEnabled) { facts, _ in facts.isHidden = isHidden }
  }

  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
    changingAccessibility { facts, _ in facts.children = children }
  }

  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
    changingAccessibility { facts, _ in facts.addedTraits.formUnion(traits) }
  }

  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
    changingAccessibility { facts, _ in facts.removedTraits.formUnion(traits) }
  }

  public func accessibilitySortPriority(_ priority: Double) -> some View {
    changingAccessibility { facts, _ in facts.sortPriority = priority }
  }

  /// The view is one element, with the words of the views that stand for it.
  public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View {
    let standIn = representation()
    return changingAccessibility { facts, context in
      facts.children = .ignore
      facts.label = context.secondary.nodes(of: standIn).flatMap(\.words).joined(separator: ", ")
    }
  }

  // The spellings of iOS 13.
  public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
  public func accessibility(value: Text) -> some View { accessibilityValue(value) }
  public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }
  public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }
  public func accessibility(addTraits traits: AccessibilityTraits) -> some View { accessibilityAddTraits(traits) }
  public func accessibility(removeTraits traits: AccessibilityTraits) -> some View { accessibilityRemoveTraits(traits) }
  public func accessibility(sortPriority: Double) -> some View { accessibilitySortPriority(sortPriority) }
}
