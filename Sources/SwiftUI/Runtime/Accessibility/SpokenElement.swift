/// One stop of VoiceOver.
package struct SpokenElement {
  package var label: String
  var value, hint: String?
  /// Such as "button".
  package var role: String?
  var traits: AccessibilityTraits = []
  package var isEnabled = true
  /// Whether it has a label that was written for people. An asset's name is none.
  package var isNamed: Bool
  /// Whether it is a picture that has no label of its own, and so yields to the texts that it is combined with.
  var isIcon = false
  /// Whether it can be used, and not only read.
  package var isControl = false
  package var frame: CGRect
  /// The index of the view's element.
  package var element: Int

  private static let spokenTraits: KeyValuePairs<AccessibilityTraits, String> = [
    .isHeader: "heading", .isButton: "button", .isToggle: "switch", .isLink: "link", .isSearchField: "search field",
    .isImage: "image",
  ]

  init(label: String, at sighting: Sighting) {
    self.label = label
    isNamed = !label.allSatisfy(\.isWhitespace)
    frame = sighting.frame
    element = sighting.element
  }

  /// One for them all.
  init(combining parts: [SpokenElement], at sighting: Sighting) {
    let texts = parts.filter { !$0.isIcon && $0.isNamed }
    let named = texts.isEmpty ? parts : texts
    self.init(label: named.map(\.label).filter { !$0.isEmpty }.joined(separator: ", "), at: sighting)
    isNamed = named.contains(where: \.isNamed)
    value = parts.lazy.compactMap(\.value).first
    hint = parts.lazy.compactMap(\.hint).first
    role = parts.lazy.compactMap(\.role).first
    traits = AccessibilityTraits(parts.map(\.traits)).subtracting(texts.isEmpty ? [] : .isImage)
    isControl = parts.contains(where: \.isControl)
    isEnabled = parts.allSatisfy(\.isEnabled)
  }

  package var isImage: Bool { traits.contains(.isImage) }

  /// What follows the label, such as "on, switch".
  package var details: [String] {
    let roles = (role.map { [$0] } ?? []) + Self.spokenTraits.filter { traits.contains($0.key) }.map(\.value)
    let states = [traits.contains(.isSelected) ? "selected" : nil, isControl && !isEnabled ? "dimmed" : nil]
    return (([value] + states).compactMap(\.self) + roles.uniqued() + [hint].compactMap(\.self)).filter { !$0.isEmpty }
  }

  package var speech: String { ((label.isEmpty ? [] : [label]) + details).joined(separator: ", ") }

  mutating func apply(_ facts: AccessibilityFacts) {
    if let given = facts.label {
      label = given
      isNamed = !given.allSatisfy(\.isWhitespace)
      isIcon = false
    }
    value = facts.value ?? value
    hint = facts.hint ?? hint
    traits = traits.union(facts.addedTraits).subtracting(facts.removedTraits)
    if !facts.addedTraits.isDisjoint(with: [.isButton, .isLink, .isToggle]) { isControl = true }
    if !facts.isEnabled { isEnabled = false }
  }

  @MainActor mutating func become(_ input: ControlInput) {
    isControl = true
    isIcon = false
    traits.remove(.isImage)
    switch input {
    case .press, .navigate, .share, .paste, .date, .dates, .color: traits.insert(.isButton)
    case .link: traits.insert(.isLink)
    case .menu: role = "pop-up button"
    case .picker: role = "picker"
    case .stepper: role = "adjustable"
    case .toggle(let isOn):
      traits.insert(.isToggle)
      value = isOn.wrappedValue ? "on" : "off"
    case .disclosure(let isExpanded):
      traits.insert(.isButton)
      value = isExpanded.wrappedValue ? "expanded" : "collapsed"
    case .text: role = "text field"
    case .slider(let slider):
      role = "adjustable"
      let share =
        (slider.value.wrappedValue - slider.bounds.lowerBound) / (slider.bounds.upperBound - slider.bounds.lowerBound)
      value = share.isFinite ? "\((share * 100).rounded().label)%" : nil
    }
  }
}
