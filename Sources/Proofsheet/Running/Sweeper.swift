import SwiftUI

/// Lays a view out at many widths without running its tasks and steps at each.
///
/// One run is launched for each row and size class, and is then resized. Each resize starts from the state that the launch
/// reached, so the order of the widths does not matter.
@MainActor final class Sweeper {
  private enum Method {
    /// The view is as cheap to launch, or would look different if it were resized.
    case launching
    case resizing(Host)
    /// The view is as cheap to launch as to build again, so it is resized only to keep its tree, and while no action runs.
    case keepingTree(Host)
    /// Its actions follow the width. Each width starts from the tree that the run was launched with.
    case startingOver(Run)
  }

  @MainActor private struct Host {
    let run: Run
    private let checkpoint: StateStore.Checkpoint

    init(_ run: Run) {
      self.run = run
      checkpoint = run.session.makeCheckpoint()
    }

    /// False if views with actions or tasks came or went, which only a launch gets right.
    func resize(to placement: Stage.Placement) throws -> Bool {
      let appearances = run.session.appearanceCount
      run.session.restore(checkpoint)
      try run.move(to: placement)
      try run.wait(.zero)
      return run.session.appearanceCount == appearances
    }
  }

  /// A map has twelve rows in two size classes.
  private static let mostKept = 32

  /// By a variant without its width. The latest is last.
  private var methods: [(row: Variant, method: Method)] = []

  func run(at placement: Stage.Placement, in studio: Studio) throws -> Run {
    func launch() throws -> Run { try studio.launch(placement, mostLoads: Limits.loadsForSweeps) }
    let row = placement.variant.with { $0.width = 0 }
    guard let index = methods.lastIndex(where: { $0.row == row }) else {
      let run = try launch()
      methods = try methods.suffix(Self.mostKept) + [(row, method(for: run, in: studio))]
      // Trying other widths has moved the run.
      return run.placement.variant == placement.variant ? run : try self.run(at: placement, in: studio)
    }
    switch methods[index].method {
    case .launching:
      var once = placement
      once.keepsTree = false
      return try studio.launch(once, mostLoads: Limits.loadsForSweeps)
    case .keepingTree(let host):
      guard placement.keepsTree else { return try launch() }
      let session = host.run.session
      if try host.resize(to: placement), session.isAtCheckpoint, !session.mayRememberFirstSize { return host.run }
      guard session.canStartOver else { break }
      // The host's time has passed, and a launch's has not.
      methods[index].method = .startingOver(try studio.begin(placement, mostLoads: Limits.loadsForSweeps))
      return try self.run(at: placement, in: studio)
    case .startingOver(let run):
      guard placement.keepsTree else { return try launch() }
      run.session.startOver()
      try run.move(to: placement)
      if run.session.canStartOver { return run }
    case .resizing(let host):
      if try host.resize(to: placement) { return host.run }
      let run = try launch()
      methods[index].method = .resizing(Host(run))
      return run
    }
    // The kept run has done something that cannot be taken back.
    methods[index].method = .launching
    return try launch()
  }

  private func method(for run: Run, in studio: Studio) throws -> Method {
    guard run.placement.variant.device == nil, !run.placement.variant.hugsContent else { return .launching }
    let isCostly = run.session.hasHadWork || !studio.steps.isEmpty || studio.proof.statics?.mayHoldState == true
    let mayKeepTree = !run.session.mayRememberFirstSize || run.session.canStartOver
    guard isCostly else { return mayKeepTree ? .keepingTree(Host(run)) : .launching }
    let host = Host(run)
    guard run.session.mayRememberFirstSize else { return .resizing(host) }

    // Whether it really does is found by trying the two ends of the size class.
    let first = run.placement
    for width in Self.ends(ofClassOf: first.variant) where width != first.variant.width {
      var placement = first
      placement.variant.width = width
      guard try host.resize(to: placement),
        let launched = try? studio.launch(placement, mostLoads: Limits.loadsForSweeps),
        launched.cell.looks(like: run.cell)
      else { return .launching }
    }
    return .resizing(host)
  }

  private static func ends(ofClassOf variant: Variant) -> [CGFloat] {
    let all = Matrix.sweptWidths
    let isCompact = variant.width < Variant.regularWidth
    return isCompact
      ? [CGFloat(all.lowerBound), Variant.regularWidth - 1] : [Variant.regularWidth, CGFloat(all.upperBound)]
  }
}

extension Cell {
  fileprivate func looks(like other: Cell) -> Bool {
    elements.elementsEqual(other.elements) { $0.frame == $1.frame && $0.text?.string == $1.text?.string }
  }
}
