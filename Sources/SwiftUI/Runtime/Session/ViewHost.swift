/// Runs an action after placement. It finds its node's geometry and preferences there.
final class Observer {
  let observe: @MainActor (Node) -> Void

  init(_ observe: @escaping @MainActor (Node) -> Void) { self.observe = observe }
}

/// Holds one cell's state, and rebuilds the tree until no action has anything more to do.
@MainActor package final class ViewHost {
  /// One built and placed tree.
  package struct Pass {
    package var root: Node
    package var size: CGSize
    /// The animation of the state changes that led to this pass.
    package var animation: Animation?
  }

  package let text: any TextMeasuring
  package private(set) var warnings: [Warning] = []
  package private(set) var passCount = 0
  /// The appearance that a view asks of its whole window.
  package var preferredScheme: ColorScheme?
  private(set) var failure: ProofsheetError?
  /// The transaction of the changes that led to the pass being built.
  private(set) var transaction = Transaction()
  /// The frames of named coordinate spaces are read from these nodes.
  var namedSpaces: [AnyHashable: [Node]] = [:]

  private var cells: [StableHash: StateCell] = [:]
  private var viewCount = 0
  private var didAct = false
  private var lastChange: StateCell?
  private var lastAction: SourceSpot?

  package init(text: any TextMeasuring) { self.text = text }

  /// Repeats `build` and `place`, which returns the cell's size. `watch` sees every pass.
  package func settle(
    in environment: EnvironmentValues, build: (_ViewContext) -> Node, place: (Node) -> CGSize,
    watch: (Pass) -> Void = { _ in }
  ) throws -> Pass {
    defer { namedSpaces = [:] }
    for attempt in 1... {
      passCount = passCount + 1
      viewCount = 0
      didAct = false
      namedSpaces = [:]
      var environment = environment
      environment.colorScheme = preferredScheme ?? environment.colorScheme
      let root = build(_ViewContext(host: self, environment: environment))
      if let preferredScheme, preferredScheme != environment.colorScheme { continue }
      if let failure { throw failure }
      let pass = Pass(
        root: root, size: place(root), animation: transaction.disablesAnimations ? nil : transaction.animation)
      if let failure { throw failure }
      transaction = Transaction()
      watch(pass)
      root.forEachPlaced { ($0.note as? Observer)?.observe($0) }
      // What left the tree loses its state, as on iOS.
      if cells.values.contains(where: { $0.lastPass != passCount }) {
        cells = cells.filter { $0.value.lastPass == passCount }
      }
      if didAct, attempt < Limits.settlingPasses { continue }
      if didAct { warnOfRestlessState() }
      return pass
    }
    preconditionFailure("The loop above is endless")
  }

  /// Storage that lasts for as long as each pass asks for it.
  func cell(for identity: StableHash) -> StateCell {
    let cell = cells[identity] ?? StateCell(host: self)
    if cell.lastPass == 0 { cells[identity] = cell }
    cell.lastPass = passCount
    return cell
  }

  /// Runs a user's action. It may change anything, models included, so another pass follows.
  func act(at source: SourceSpot?, _ action: () -> Void) {
    didAct = true
    lastAction = source
    action()
  }

  func stateChanged(_ cell: StateCell) {
    lastChange = cell
    if Transaction.current.animation != nil || Transaction.current.disablesAnimations { transaction = .current }
  }

  func countView() {
    viewCount += 1
    if viewCount == Limits.views {
      fail("The preview has more than \(Limits.views) views and modifiers. Give it less data.")
    }
  }

  func fail(_ message: String) { failure = failure ?? ProofsheetError(message) }

  func warn(_ message: String, at source: SourceLine?, kind: Warning.Kind = .gap) {
    if warnings.count < 200, !warnings.contains(where: { $0.message == message }) {
      warnings.append(Warning(message, at: source, kind: kind))
    }
  }

  private func warnOfRestlessState() {
    let subject = lastChange?.name.map { "'\($0.property)' of \($0.owner)" } ?? "The state"
    warn(
      "\(subject) still changes after \(Limits.settlingPasses) passes, so the last one is drawn. "
        + "Look for an action that changes what it measures.", at: lastAction?.line)
  }
}
