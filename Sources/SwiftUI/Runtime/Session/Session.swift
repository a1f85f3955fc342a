import ProofsheetWorld

/// One run of a view: its state, its time, its resources and its warnings. Users' code runs only on behalf of a session.
///
/// The tree of nodes is built anew on each pass, and only state outlives it, unless a sweep keeps the tree. Settling again,
/// in another environment or at another size, is what a rotation or a resize is to a running app.
@MainActor package final class Session {
  /// What is found out while one tree is built and placed.
  private struct Pass {
    let number: Int
    var viewCount = 0
    /// Whether something happened that calls for another pass.
    var isUnsettled = false
    /// The depth of the outermost view whose body iOS would run again.
    var changedDepth = Int.max
    let timersBefore = Timer.TimerPublisher.madeCount
    var features: Features = []
    var reusesTree = false
  }

  /// What only some trees have, so that the others need not be searched.
  struct Features: OptionSet {
    let rawValue: Int

    static let presentations = Self(rawValue: 1 << 0)
    static let followers = Self(rawValue: 1 << 1)
    static let search = Self(rawValue: 1 << 2)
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

  /// How often a view with an action or a task has come or gone.
  package internal(set) var appearanceCount = 0
  /// Whether the observers that are running belong to a page below another.
  private(set) var isObservingCovered = false
  /// Whether state or an action of appearance is inside a geometry reader.
  var hasStateInGeometry = false
  /// Whether some state is an object, which no checkpoint can put back.
  var hasObjectInState = false
  /// The view that each scroll view has been scrolled to. Both go by their identities.
  var scrollTargets: [StableHash: StableHash] = [:]
  /// That of the field in which a step last typed.
  var focus: FieldFocus?
  /// For each key that a view reads from `UserDefaults`, whether its value has changed since.
  var watchedDefaults: [String: () -> Bool] = [:]
  /// Set while a change is filmed.
  package var animator: Animator?

  private(set) var app: RunningApp
  private let changes = ChangeLog()
  private let build: (_ViewContext) -> Node
  private var pass = Pass(number: 0)
  private var store = StateStore()
  /// The appearance that a view asks of its whole window.
  private var preferredScheme: ColorScheme?
  private var lastChange: StateCell?
  private var lastAction: SourceSpot?
  /// Weak, since a tree holds its session.
  private weak var keeper: TreeKeeper?
  /// How often an action has run or state has changed.
  private var actionCount = 0
  /// The `revision` at which the state was last that of a checkpoint.
  private var checkpointRevision = 0

  /// `report` gets the gaps of code that has no view to warn through, at once, since a crash may follow.
  package init(
    text: any TextMeasuring, resources: (any ResourceProviding)? = nil, options: RunOptions = RunOptions(),
    report: @escaping (Warning) -> Void = { _ in }, build: @escaping (_ViewContext) -> Node
  ) {
    self.text = text
    self.build = build
    app = RunningApp(resources: resources, text: text, options: options, report: report)
    agenda.onSpin = { [weak self] in self?.warnOfSpinning(at: $0) }
  }

  var agenda: Agenda { app.world.agenda }
  var isInteractive: Bool { app.options.isInteractive }
  var keepsAccessibility: Bool { app.options.keepsAccessibility }

  /// Whether the run has reached code that is yet to be compiled, and so is of no use.
  package var needsMoreCode: Bool { app.needsMoreCode }

  /// Whether state or a model has changed since the last pass.
  package var hasChanged: Bool { changes.depth != nil || watchedDefaults.values.contains { $0() } }

  private var keptTree: KeptTree? {
    get { keeper?.tree }
    set { keeper?.tree = newValue }
  }

  /// It rises whenever something runs that may change what a body returns.
  private var revision: Int { actionCount + agenda.workCount }

  /// Whether nothing of the kind has run since a checkpoint was made or restored.
  package var isAtCheckpoint: Bool { revision == checkpointRevision }

  // MARK: Settling

  /// Builds and places the view until no action has anything more to do. `place` returns the window's size, and `watch`
  /// sees the scene of every pass.
  ///
  /// With a `keeper`, the environment must differ from that of the last such call only in the window's width. That call's
  /// tree may then be placed again, which spoils its scene.
  package func settle(
    in environment: EnvironmentValues, keeper: TreeKeeper? = nil, place: (Node) -> CGSize,
    watch: (PlacedScene) -> Void = { _ in }
  ) throws -> PlacedScene {
    if environment.horizontalSizeClass != app.environment.horizontalSizeClass { changes.note(depth: 0) }
    var environment = environment
    if keeper == nil { keptTree = nil } else { environment[DeviceSettings.self].questions = SizeQuestions() }
    self.keeper = keeper
    app = app.on(environment)
    return try app.run {
      let lastPass = pass.number + Limits.settlingPasses
      while true {
        beginPass()
        let isLast = pass.number == lastPass
        let made = changes.observing { Result { try makeScene(place: place, mayStartOver: !isLast) } }
        guard let scene = try made.get() else { continue }
        transaction = Transaction()
        watch(scene)
        scene.read { runObservers(in: $0) }
        for cell in store.dropCells(unusedIn: pass.number) { cell.onDrop?() }
        if pass.isUnsettled, !isLast { continue }
        if pass.isUnsettled { warnOfRestlessState() }
        return scene
      }
    }
  }

  /// Builds and places the view once more, for a frame of a film. No action runs.
  package func redraw(place: (Node) -> CGSize) throws -> PlacedScene? {
    try app.run {
      pass = Pass(number: pass.number + 1)
      return try makeScene(place: place, mayStartOver: false)
    }
  }

  /// A pass that started over hands its transaction on.
  private func beginPass() {
    if let keptTree, keptTree.revision == revision, !hasChanged, keptTree.serves(windowSizes) {
      // What its bodies read stays observed.
      pass = Pass(number: pass.number + 1)
      return
    }
    keptTree = nil
    let changed = changes.take()
    watchedDefaults = [:]
    pass = Pass(number: pass.number + 1, changedDepth: changed.depth ?? .max)
    let current = changed.transaction
    if current.animation != nil || current.disablesAnimations { transaction = current }
  }

  private func runObservers(in root: Node) {
    root.forEachAlive { node, isCovered in
      guard let observer = node.carried(Observer.self) else { return }
      isObservingCovered = isCovered
      observer.observe(node)
    }
  }

  /// Nil if the view asks for another appearance than it was built in. No action sees such a tree.
  private func makeScene(place: (Node) -> CGSize, mayStartOver: Bool) throws -> PlacedScene? {
    var environment = app.environment
    environment.colorScheme = preferredScheme ?? app.environment.colorScheme
    func startsOver(for asked: ColorScheme?) -> Bool {
      preferredScheme = asked
      guard asked ?? app.environment.colorScheme != environment.colorScheme else { return false }
      pass.isUnsettled = true
      changes.note(depth: 0)
      return mayStartOver
    }

    var context = _ViewContext(session: self, environment: environment)
    if isInteractive { context.environment.editMode = context.entering(.chrome).stepState(.inactive) }
    var root = tree(in: context)
    if let failure { throw failure }
    // The request is usually at the root, where it is found without the cost of placing.
    if let asked = root[PreferredScheme.self], startsOver(for: asked) { return nil }
    var size = place(root)
    // Only placing tells what is presented, since a geometry reader has no content before.
    if pass.features.contains(.presentations), root.firstPresenter != nil {
      root = context.window(over: root)
      size = place(root)
    }
    if pass.features.contains(.followers) { MatchedGeometry.moveFollowers(in: root) }
    if let failure { throw failure }
    if pass.reusesTree, keptTree?.serves(windowSizes) != true {
      keptTree = nil
      return nil
    }
    if startsOver(for: root.firstPlaced(PreferredScheme.self)) { return nil }
    return PlacedScene(
      root: root, size: size, appearance: environment.colorScheme,
      animation: transaction.disablesAnimations ? nil : transaction.animation, app: app)
  }

  private var windowSizes: WindowSizes { app.environment[DeviceSettings.self].unnotedSizes }

  /// The one that is kept, or else a new one.
  private func tree(in context: _ViewContext) -> Node {
    if let keptTree {
      keptTree.forgetLayout()
      store.use(keptTree.cells, inPass: pass.number)
      pass.reusesTree = true
      pass.features = keptTree.features
      pass.viewCount = keptTree.viewCount
      return keptTree.root
    }
    let before = revision
    let root = build(context)
    guard let questions = context.environment[DeviceSettings.self].questions else { return root }
    keptTree = KeptTree(
      root, revision: before, features: pass.features, viewCount: pass.viewCount,
      cells: store.cells(usedIn: pass.number), questions: questions)
    if pass.number == 1, !app.options.mayHaveClasses { keeper?.beginning = keptTree.map { ($0, store.checkpoint) } }
    // What was measured while building would tell this layout from those that follow.
    root.forgetLayout()
    return root
  }

  package func warnOfRestlessState() {
    let subject = lastChange?.name.map { "'\($0.property)' of \($0.owner)" } ?? "The state"
    warn(
      "\(subject) still changes after \(Limits.settlingPasses) passes, so the last one is drawn. "
        + "Look for an action that changes what it measures, or adds rows as they appear.", at: lastAction?.line)
  }

  func note(_ feature: Features) { pass.features.insert(feature) }
  func has(_ feature: Features) -> Bool { pass.features.contains(feature) }

  // MARK: State

  /// Storage that lasts for as long as each pass asks for it.
  func cell(for identity: StableHash) -> StateCell { store.cell(for: identity, inPass: pass.number, of: self) }

  /// Runs a user's action during a pass. It may change anything, models included, so another pass follows.
  func act(at source: SourceSpot?, _ action: () -> Void) {
    pass.isUnsettled = true
    actionCount += 1
    lastAction = source
    agenda.origin = source
    action()
    agenda.origin = nil
  }

  func stateChanged(_ cell: StateCell) {
    actionCount += 1
    if cell.field != nil { lastChange = cell }
    changes.note(depth: cell.depth)
  }

  /// Whether iOS would have run a body outside this depth again for this pass.
  func hasChanged(outside depth: Int) -> Bool { pass.changedDepth < depth }

  /// Whether a timer was made by a body of this pass.
  func isNew(_ timer: Timer.TimerPublisher) -> Bool { timer.number > pass.timersBefore }

  package func makeCheckpoint() -> StateStore.Checkpoint {
    store.forgetActions()
    checkpointRevision = revision
    return store.checkpoint
  }

  /// Puts the views' own state back. Models keep what was done to them.
  package func restore(_ checkpoint: StateStore.Checkpoint) {
    if !isAtCheckpoint { keptTree = nil }
    store.restore(checkpoint)
    checkpointRevision = revision
  }

  /// Whether nothing has happened so far but changes of views' own state, so that `startOver` is as good as a launch.
  package var canStartOver: Bool {
    let hasLeftTraces = hasHadWork || hasObjectInState || changes.hasReadModel || app.world.hasDrawnRandomBits
    return keeper?.beginning != nil && !hasLeftTraces && !showsClock && !app.hasReadScreenSize
  }

  /// Goes back to when the first tree had just been built. That tree is then placed again, and all actions run anew.
  package func startOver() {
    guard let beginning = keeper?.beginning else { return }
    store.restore(beginning.state)
    _ = changes.take()
    preferredScheme = nil
    keptTree = beginning.tree
    keptTree?.revision = revision
  }

  // MARK: Limits and warnings

  func countView() {
    pass.viewCount += 1
    if pass.viewCount == Limits.views {
      fail("The preview has more than \(Limits.views) views and modifiers. Give it less data.")
    }
  }

  private func warnOfSpinning(at origin: SourceSpot?) {
    let subject = origin == nil ? "Work that the preview starts" : "Work that is started here"
    warn(
      "\(subject) never rests, so it was stopped after \(Limits.workPerSecond) steps in one second. "
        + "Look for a loop that does not sleep.", at: origin?.line)
  }

  /// The first failure is the one that is thrown.
  func fail(_ message: String) { failure = failure ?? ProofsheetError(message) }

  func warn(_ message: String, at source: SourceLine?, kind: Warning.Kind = .gap) {
    guard warnings.count < Self.mostWarnings, !warnings.contains(where: { $0.message == message }) else { return }
    warnings.append(Warning(message, at: source, kind: kind))
  }
}
