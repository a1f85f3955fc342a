/// Finds the view that a step names, among those that are in front.
@MainActor struct TargetFinder {
  private static let mostListed = 12
  private static let longestName = 60
  private static let scrollViewNoun = "scroll view"

  /// The visible nodes, parents first.
  private let nodes: [Node]
  private let verb: Interaction.Verb
  private let targets: [Node]

  init(in front: Node, verb: Interaction.Verb) {
    nodes = Inspector.sightings(in: front).sightings.filter(\.isVisible).map(\.node)
    self.verb = verb
    targets = nodes.filter { $0.carried(StepTarget.self) != nil }
  }

  // MARK: Controls

  /// The innermost node whose target can take the step.
  func target(named name: String) throws -> Node {
    var unfit: Node?
    for views in matches(of: name) + [numberedTarget(name)] {
      let found = distinct(views.compactMap { target(for: $0, where: canTakeStep) })
      // A row or a gesture around a control has that control's names too.
      let innermost = found.filter { outer in !found.contains { $0 !== outer && $0.lineage.contains { $0 === outer } } }
      if innermost.count == 1 { return innermost[0] }
      if innermost.count > 1 { throw ambiguity(of: name, among: innermost) }
      unfit = unfit ?? views.lazy.compactMap { view in target(for: view) { _ in true } }.first
    }
    let usable = targets.filter { $0.carried(StepTarget.self).map(canTakeStep) == true }
    guard let unfit, let kind = unfit.carried(StepTarget.self)?.kind else {
      throw absence(of: name, among: usable.flatMap(names), listing: usable.map(description))
    }
    throw ProofsheetError("'\(name)' is a \(kind.rawValue), which \(advice(for: unfit, named: name))")
  }

  private func canTakeStep(_ target: StepTarget) -> Bool {
    switch verb {
    case .tap: target.tap != nil
    case .hold: target.hold != nil
    case .submit: target.submit != nil
    case .set: target.set != nil
    case .scroll: false
    }
  }

  /// The control that a view is, or is in, or else the only one that it holds or stands beside.
  private func target(for view: Node, where fits: (StepTarget) -> Bool) -> Node? {
    func isFit(_ node: Node) -> Bool { node.carried(StepTarget.self).map(fits) == true }
    func only(in container: Node) -> Node? {
      var inside: [Node] = []
      container.forEachPlaced { if isFit($0) { inside.append($0) } }
      return inside.count == 1 ? inside[0] : nil
    }
    let innermostModified = Array(sequence(first: view, next: \.primary)).last ?? view
    if let own = sequence(first: innermostModified, next: \.parent).prefix(while: { $0 !== view.parent }).first(
      where: isFit)
    {
      return own
    }
    if let held = only(in: view) { return held }
    guard case .set = verb else { return view.lineage.first(where: isFit) }
    // A page of a tab view is no label of it.
    let around = view.lineage.first { isFit($0) && $0.carried(StepTarget.self)?.kind != .pages }
    return around ?? view.lineage.first { $0.kind == .hstack }.flatMap(only)
  }

  /// For a name such as "slider 2", or "slider" where that is the only one.
  private func numberedTarget(_ name: String) -> [Node] {
    for kind in StepTarget.Kind.allCases {
      let found = numbered(name, noun: kind.rawValue, among: targets(of: kind))
      if !found.isEmpty { return found }
    }
    return []
  }

  private func targets(of kind: StepTarget.Kind) -> [Node] {
    targets.filter { $0.carried(StepTarget.self)?.kind == kind }
  }

  // MARK: Scrolling

  /// A view in a scroll view, or a scroll view itself.
  func scrolledView(named name: String) throws -> Node {
    let scrollViews = nodes.filter { $0 is ScrollNode }
    var isOutside = false
    for views in matches(of: name) + [numbered(name, noun: Self.scrollViewNoun, among: scrollViews)] {
      let found = distinct(views.compactMap(scrolledView(for:)))
      if found.count == 1 { return found[0] }
      if found.count > 1 {
        throw ProofsheetError(
          "'\(name)' names \(found.count) views. Give the one that you mean an .accessibilityIdentifier(_:).")
      }
      isOutside = isOutside || !views.isEmpty
    }
    if isOutside { throw ProofsheetError("'\(name)' is in no scroll view. Name a view that is in one.") }
    let scrolled = nodes.filter { $0.lineage.contains { $0 is ScrollNode } }.compactMap {
      $0.identifier ?? ($0 as? TextNode)?.string
    }
    let numbers = scrollViews.indices.map { "\(Self.scrollViewNoun) \($0 + 1)" }
    throw absence(of: name, among: scrolled, listing: numbers + scrolled.uniqued().map(quoted))
  }

  /// A row of a list comes to the top as a whole.
  private func scrolledView(for view: Node) -> Node? {
    if let own = sequence(first: view, next: \.primary).first(where: { $0 is ScrollNode }) { return own }
    guard view.lineage.contains(where: { $0 is ScrollNode }) else { return nil }
    return view.lineage.prefix { !($0 is ScrollNode) }.first { $0.carried(ListRowMark.self) != nil } ?? view
  }

  // MARK: Names

  /// The views with that identifier, those with that text or label, and those whose names differ only in case or in
  /// their spaces.
  private func matches(of name: String) -> [[Node]] {
    func loose(_ text: String) -> String {
      text.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
    let named = nodes.map { (node: $0, names: $0.ownNames) }
    let wanted = loose(name)
    return [
      nodes.filter { $0.identifier == name },
      named.filter { $0.names.contains(name) }.map(\.node),
      named.filter { ($0.names + [$0.node.identifier ?? ""]).contains { loose($0) == wanted } }.map(\.node),
    ]
  }

  private func numbered(_ name: String, noun: String, among all: [Node]) -> [Node] {
    let folded = Spelling.folded(name)
    guard folded.hasPrefix(Spelling.folded(noun)) else { return [] }
    let digits = folded.dropFirst(Spelling.folded(noun).count)
    guard !digits.isEmpty else { return all }
    guard let number = Int(digits), all.indices.contains(number - 1) else { return [] }
    return [all[number - 1]]
  }

  private func distinct(_ found: [Node]) -> [Node] {
    var seen = Set<ObjectIdentifier>()
    return found.filter { seen.insert(ObjectIdentifier($0)).inserted }
  }

  /// A target's identifier and labels, and the texts in it.
  private func names(of target: Node) -> [String] {
    let modifiers = target.lineage.dropFirst().prefix { modifier in
      sequence(first: modifier, next: \.primary).contains { $0 === target }
    }
    return modifiers.compactMap(\.identifier) + modifiers.flatMap(\.ownNames) + target.allNames
  }

  // MARK: Errors

  /// Such as "button 2 'Pay'".
  private func description(of target: Node) -> String {
    guard let kind = target.carried(StepTarget.self)?.kind else { return "" }
    let number = (targets(of: kind).firstIndex { $0 === target } ?? 0) + 1
    return "\(kind.rawValue) \(number)" + (names(of: target).first.map { " " + quoted($0) } ?? "")
  }

  private func quoted(_ name: String) -> String {
    "'\(name.count > Self.longestName ? name.prefix(Self.longestName) + "…" : name)'"
  }

  private func listed(_ descriptions: [String]) -> String {
    let hidden = descriptions.count - Self.mostListed
    return Spelling.list(descriptions.prefix(Self.mostListed) + (hidden > 0 ? ["\(hidden) more"] : []))
  }

  private var verbWord: String {
    switch verb {
    case .tap: "tap"
    case .hold: "hold"
    case .submit: "submit"
    case .set: "set"
    case .scroll: "scroll to"
    }
  }

  private func absence(of name: String, among names: [String], listing descriptions: [String]) -> ProofsheetError {
    guard !descriptions.isEmpty else { return ProofsheetError("There is nothing to \(verbWord).") }
    let near = Spelling.nearest(to: name, in: names.filter { $0.count <= Self.longestName })
    let hint = near.map { " Did you mean '\($0)'?" } ?? ""
    return ProofsheetError("There is no '\(name)' to \(verbWord).\(hint) You can \(verbWord) \(listed(descriptions)).")
  }

  private func ambiguity(of name: String, among found: [Node]) -> ProofsheetError {
    ProofsheetError(
      "'\(name)' could be any of \(listed(found.map(description))). Use a kind and its number, or an .accessibilityIdentifier(_:)."
    )
  }

  private func advice(for node: Node, named name: String) -> String {
    let target = node.carried(StepTarget.self)
    if target?.set != nil { return "takes a value. Use 'set \(name)=VALUE'." }
    return target?.tap != nil ? "takes a tap. Use 'tap \(name)'." : "takes a long press. Use 'hold \(name)'."
  }
}

extension Node {
  fileprivate var identifier: String? {
    if case .identifier(let name)? = (self as? TraitNode)?.trait { name } else { nil }
  }
}
