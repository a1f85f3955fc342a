/// One thing that a person does to a view, which goes by a name.
package struct Interaction: Hashable, Sendable {
  package enum Verb: Hashable, Sendable {
    case tap, hold, submit, scroll
    case set(String)
  }

  fileprivate static let tapOutside = Interaction(.tap, "outside")

  package let verb: Verb
  package let name: String

  package init(_ verb: Verb, _ name: String) {
    self.verb = verb
    self.name = name
  }
}

extension Session {
  /// Acts on a scene of this session, which must then settle again. The error is a sentence that says why it cannot.
  package func perform(_ interaction: Interaction, on scene: PlacedScene) throws {
    try scene.read { root in
      let window = root as? WindowNode
      if interaction == .tapOutside, let dismiss = window?.dismissFront { return dismiss() }
      let finder = TargetFinder(in: window?.front ?? root, verb: interaction.verb)
      guard interaction.verb != .scroll else { return scroll(to: try finder.scrolledView(named: interaction.name)) }
      let node = try finder.target(named: interaction.name)
      agenda.origin = node.source
      defer { agenda.origin = nil }
      try use(node, for: interaction)
    }
  }

  private func use(_ node: Node, for interaction: Interaction) throws {
    guard let target = node.carried(StepTarget.self) else { return }
    let subject = "The \(target.kind.rawValue) '\(interaction.name)'"
    guard target.isEnabled else { throw ProofsheetError("\(subject) is disabled.") }
    switch interaction.verb {
    case .tap: touch(from: node, \.tap)
    case .hold: touch(from: node, \.hold)
    case .submit:
      target.submit?()
      moveFocus(to: nil)
    case .scroll: break
    case .set(let value):
      if target.kind == .field { moveFocus(to: target.focus) }
      do {
        try target.set?(value)
      } catch let bad as BadValue {
        throw ProofsheetError("\(subject) takes \(bad.expected), not '\(value)'.")
      }
    }
  }

  private func moveFocus(to next: FieldFocus?) {
    focus?.lose?()
    focus = next
    focus?.gain?()
  }

  /// A touch goes to one of the targets under the finger, and to each that asks to share it.
  private func touch(from node: Node, _ action: KeyPath<StepTarget, StepTarget.Action?>) {
    let targets = node.lineage.compactMap { $0.carried(StepTarget.self) }.filter {
      $0.isEnabled && $0[keyPath: action] != nil
    }
    let sharing = targets.filter { $0.precedence == .simultaneous }
    let winner =
      targets.last { $0.precedence == .high } ?? targets.first { $0.precedence == .normal }
      ?? targets.first { $0.precedence == .low }
    // A button in a link's row takes the tap for itself.
    let yieldsToControl = winner.map { $0.kind != .view && $0.kind != .row } == true
    for target in [winner].compactMap(\.self) + sharing.filter({ $0.kind == .view || !yieldsToControl }) {
      target[keyPath: action]?()
    }
  }

  /// Every scroll view around the node brings it to its start. A scroll view itself goes to its end.
  private func scroll(to node: Node) {
    for scrollView in node.lineage where scrollView is ScrollNode {
      scrollTargets[scrollView.identity.state] = node.identity.state
    }
  }
}
