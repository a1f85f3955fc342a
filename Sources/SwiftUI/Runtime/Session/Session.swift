/// One run of a view: its state, its resources and its warnings. Users' code runs only on behalf of a session.
///
/// The tree of nodes is built anew on each pass, and only state outlives it. Settling again, in another environment or
/// at another size, is what a rotation or a resize is to a running app.
@MainActor package final class Session {
  /// What is found out while one tree is built and placed.
  private struct Pass {
    let number: Int
    var viewCount = 0
    /// Whether something happened that calls for another pass.
    var isUnsettled = false
  }

  /// A message can hold a value that differs in every row.
  private static let mostWarnings = 200

  package let text: any TextMeasuring
  /// What views have said about their pictures, each message once.
  package private(set) var warnings: [Warning] = []
  /// Why the view cannot be built. Once there is a failure, no more bodies run.
  private(set) var failure: ProofsheetError?
  /// The transaction of the changes that led to the pass being built.
  private(set) var transaction = Transaction()

  private let app: RunningApp
  private let build: (_ViewContext) -> Node
  private var pass = Pass(number: 0)
  private var cells: [StableHash: StateCell] = [:]
  /// The appearance that a view asks of its whole window.
  private var preferredScheme: ColorScheme?
  private var lastChange: StateCell?
  private var lastAction: SourceSpot?

  /// `report` gets the gaps of code that has no view to warn through, at once, since a crash may follow.
  package init(
    text: any TextMeasuring, resources: (any ResourceProviding)? = nil, report: @escaping (Warning) -> Void = { _ in },
    build: @escaping (_ViewContext) -> Node
  ) {
    self.text = text
    self.build = build
    app = RunningApp(resources: resources, text: text, report: report)
  }

  // MARK: Settling

  /// Builds and places the view until no action has anything more to do. `place` returns the window's size, and `watch`
  /// sees the scene of every pass.
  package func settle(
    in environment: EnvironmentValues, place: (Node) -> CGSize, watch: (PlacedScene) -> Void = { _ in }
  ) throws -> PlacedScene {
    let app = app.on(environment)
    return try app.run {
      let lastPass = pass.number + Limits.settlingPasses
      while true {
        pass = Pass(number: pass.number + 1)
        let isLast = pass.number == lastPass
        guard let scene = try makeScene(on: app, place: place, mayStartOver: !isLast) else { continue }
        transaction = Transaction()
        watch(scene)
        scene.read { root in root.forEachPlaced { $0.carried(Observer.self)?.observe($0) } }
        dropUnusedState()
        if pass.isUnsettled, !isLast { continue }
        if pass.isUnsettled { warnOfRestlessState() }
        return scene
      }
    }
  }

  /// Nil if the view asks for another appearance than it was built in. No action sees such a tree.
  private func makeScene(on app: RunningApp, place: (Node) -> CGSize, mayStartOver: Bool) throws -> PlacedScene? {
    var environment = app.environment
    environment.colorScheme = preferredScheme ?? app.environment.colorScheme
    func startsOver(for asked: ColorScheme?) -> Bool {
      preferredScheme = asked
      guard asked ?? app.environment.colorScheme != environment.colorScheme else { return false }
      pass.isUnsettled = true
      return mayStartOver
    }

    let root = build(_ViewContext(session: self, environment: environment))
    if let failure { throw failure }
    // The request is usually at the root, where it is found without the cost of placing.
    if let asked = root[PreferredScheme.self], startsOver(for: asked) { return nil }
    let size = place(root)
    if let failure { throw failure }
    if startsOver(for: root.firstPlaced(PreferredScheme.self)) { return nil }
    return PlacedScene(
      root: root, size: size, appearance: environment.colorScheme,
      animation: transaction.disablesAnimations ? nil : transaction.animation, app: app)
  }

  private func warnOfRestlessState() {
    let subject = lastChange?.name.map { "'\($0.property)' of \($0.owner)" } ?? "The state"
    warn(
      "\(subject) still changes after \(Limits.settlingPasses) passes, so the last one is drawn. "
        + "Look for an action that changes what it measures.", at: lastAction?.line)
  }

  // MARK: State

  /// Storage that lasts for as long as each pass asks for it.
  func cell(for identity: StableHash) -> StateCell {
    if let cell = cells[identity] {
      cell.lastPass = pass.number
      return cell
    }
    let cell = StateCell(session: self, pass: pass.number)
    cells[identity] = cell
    return cell
  }

  /// What left the tree loses its state, as on iOS.
  private func dropUnusedState() {
    guard cells.values.contains(where: { $0.lastPass != pass.number }) else { return }
    cells = cells.filter { $0.value.lastPass == pass.number }
  }

  /// Runs a user's action during a pass. It may change anything, models included, so another pass follows.
  func act(at source: SourceSpot?, _ action: () -> Void) {
    pass.isUnsettled = true
    lastAction = source
    action()
  }

  func stateChanged(_ cell: StateCell) {
    lastChange = cell
    let current = Transaction.current
    if current.animation != nil || current.disablesAnimations { transaction = current }
  }

  // MARK: Limits and warnings

  func countView() {
    pass.viewCount += 1
    if pass.viewCount == Limits.views {
      fail("The preview has more than \(Limits.views) views and modifiers. Give it less data.")
    }
  }

  /// The first failure is the one that is thrown.
  func fail(_ message: String) { failure = failure ?? ProofsheetError(message) }

  func warn(_ message: String, at source: SourceLine?, kind: Warning.Kind = .gap) {
    guard warnings.count < Self.mostWarnings, !warnings.contains(where: { $0.message == message }) else { return }
    warnings.append(Warning(message, at: source, kind: kind))
  }
}
