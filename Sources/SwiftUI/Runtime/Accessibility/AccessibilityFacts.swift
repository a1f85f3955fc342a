/// What a view and its modifiers tell VoiceOver and the audit.
package final class AccessibilityFacts {
  enum Picture {
    case symbol(String)
    /// VoiceOver has only the asset's name, if any, to read.
    case unnamed(String?)
  }

  var label, value, hint: String?
  /// A control's or a label's own title, which need not be drawn.
  var title: String?
  var addedTraits: AccessibilityTraits = []
  var removedTraits: AccessibilityTraits = []
  var isHidden = false
  var children: AccessibilityChildBehavior?
  var sortPriority: Double?
  var picture: Picture?
  package internal(set) var isEnabled = true
  /// The keys in a text that the locale's table lacks.
  package internal(set) var untranslatedKeys: [String] = []
}

extension Node {
  package var accessibilityFacts: AccessibilityFacts? { accessibility as? AccessibilityFacts }

  func changeAccessibility(_ change: (AccessibilityFacts) -> Void) {
    let facts = accessibilityFacts ?? AccessibilityFacts()
    change(facts)
    accessibility = facts
  }

  /// The words of the texts in it, placed or not.
  var words: [String] {
    if let label = accessibilityFacts?.label ?? accessibilityFacts?.title { return [label] }
    return [(self as? TextNode)?.string].compactMap(\.self).filter { !$0.isEmpty } + children.flatMap(\.words)
  }
}

extension View {
  /// It adds no node, so that an audit sees the same layout as every other command.
  func changingAccessibility(
    _ isEnabled: Bool = true, _ change: @escaping @MainActor (AccessibilityFacts, _ViewContext) -> Void
  )
    -> Resolver
  {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      guard isEnabled, context.session.keepsAccessibility else { return }
      for node in list.nodes[start...] { node.changeAccessibility { change($0, context) } }
    }
  }
}

extension Text {
  /// Without its Markdown.
  @MainActor func spoken(in context: _ViewContext) -> String {
    context.secondary.nodes(of: self).flatMap(\.words).joined()
  }

  /// Also those behind a string that was looked up before it came here.
  func untranslatedKeys(in environment: EnvironmentValues) -> [String] {
    switch storage {
    case .localized(let key, let table, let bundle):
      let own = key.lacksTranslation(table: table, bundle: bundle, in: environment) ? [key.key] : []
      return own + key.arguments.flatMap { $0.text.untranslatedKeys(in: environment) }
    case .verbatim(let string): return [RunningApp.current.untranslatedKey(behind: string)].compactMap(\.self)
    case .joined(let texts): return texts.flatMap { $0.untranslatedKeys(in: environment) }
    case .formatted, .image: return []
    }
  }
}
