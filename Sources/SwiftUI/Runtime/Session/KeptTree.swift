/// A tree that a sweep places again at other widths, with what building it did to its session.
@MainActor struct KeptTree {
  let root: Node
  /// The session's when the tree was built, or when its state was last put back to that time.
  var revision: Int
  let features: Session.Features
  let viewCount: Int
  let cells: StateStore.Cells
  private let questions: SizeQuestions
  /// Those after these come from content that is built anew each time that the tree is placed.
  private let questionCount: Int

  init(
    _ root: Node, revision: Int, features: Session.Features, viewCount: Int, cells: StateStore.Cells,
    questions: SizeQuestions
  ) {
    self.root = root
    self.revision = revision
    self.features = features
    self.viewCount = viewCount
    self.cells = cells
    self.questions = questions
    questionCount = questions.count
  }

  /// Whether its views would be the same in a window of these sizes. Content that is built during placing still sees the
  /// sizes of the first build, so this must be asked again after placing.
  func serves(_ sizes: WindowSizes) -> Bool { questions.areAnsweredAlike(by: sizes) }

  func forgetLayout() {
    questions.keepFirst(questionCount)
    root.forgetLayout()
  }
}

/// Owns a session's kept tree from outside it.
@MainActor package final class TreeKeeper {
  var tree: KeptTree?
  /// The session's first tree, and its state before anything was placed.
  var beginning: (tree: KeptTree, state: StateStore.Checkpoint)?

  package init() {}
}
