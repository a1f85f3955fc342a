import SwiftUI

/// Lays a view out on both sides of a breakpoint, and reads from the node that switches what it needed and was offered.
@MainActor struct FlipExaminer {
  /// One of the two layouts, which keeps its nodes alive.
  private struct Site {
    let cell: Cell
    let node: Node
    let origin: Origin
  }

  /// Of a longer cell, only the part around what switches is shown.
  private static let tallestCell: CGFloat = 560

  let study: Study
  let studio: Studio

  /// `finish` makes a cell's picture.
  func flip(at boundary: Study.Boundary, in row: Variant, finish: (Cell) throws -> FinishedCell) throws -> Flip? {
    guard let (below, above) = try sites(at: boundary.width, in: row) else { return nil }
    let mechanism = mechanism(of: boundary, below: below.node, above: above.node)
    let sum = try sum(for: mechanism, above: above, below: below)
    func side(_ site: Site, isAbove: Bool) throws -> Flip.Side {
      let cell = try finish(site.cell).shortened(to: Self.tallestCell, around: site.node.frame)
      let candidates = site.cell.scene.read { _ in
        self.candidates(at: site, isAbove: isAbove, of: boundary, by: mechanism, between: [below, above], sum: sum)
      }
      return Flip.Side(cell: cell, candidates: candidates)
    }
    let isFirstFit = above.node.kind == .viewThatFits
    return try Flip(
      boundary: boundary, mechanism: mechanism, origin: isFirstFit ? Origin(above.node) : above.origin,
      below: side(below, isAbove: false), above: side(above, isAbove: true), sum: sum)
  }

  /// Nil unless the view has one breakpoint, which the type size does not move.
  func paddedThreshold() throws -> PaddedThreshold? {
    let row = study.maps[0][.large]
    guard study.maps[0].hasSteadyBoundaries, row.boundaries.count == 1, row.boundaries[0].cause == .width,
      let (_, above) = try sites(at: row.boundaries[0].width, in: row.variant),
      let sum = Self.sum(at: above, showsParts: false), sum.isPadded
    else { return nil }
    let padding = sum.total - sum.container.length
    return padding > .slack ? PaddedThreshold(inner: sum.container.length, padding: padding) : nil
  }

  private func sites(at width: Int, in row: Variant) throws -> (below: Site, above: Site)? {
    let cells = try [width - 1, width].map { try studio.cell(study.matrix.variant(row, width: CGFloat($0))) }
    return sites(below: cells[0], above: cells[1])
  }

  private func sites(below: Cell, above: Cell) -> (below: Site, above: Site)? {
    guard let (fork, copy) = study.naming.cause(ofChangeFrom: Structure(below), to: Structure(above)) else {
      return nil
    }
    func site(in cell: Cell) -> Site? {
      let structure = Structure(cell)
      let part = fork.container(of: copy, in: structure)
      let node = part.flatMap { StructureReader(cell).node(at: $0.position) } ?? cell.scene.read { $0 }
      return Site(cell: cell, node: node, origin: fork.origin(in: structure))
    }
    guard var low = site(in: below), var high = site(in: above) else { return nil }
    // Where one ViewThatFits is a candidate of another, it may be the inner one that changed its mind.
    while let index = low.node.indexOfChosenCandidate, index == high.node.indexOfChosenCandidate {
      low = Site(cell: below, node: low.node.children[index].unmodified, origin: low.origin)
      high = Site(cell: above, node: high.node.children[index].unmodified, origin: high.origin)
    }
    return (low, high)
  }

  private func mechanism(of boundary: Study.Boundary, below: Node, above: Node) -> Flip.Mechanism {
    if boundary.cause == .sizeClass { return .sizeClass }
    if let fit = above.firstFit, below.firstFit != nil, below.indexOfChosenCandidate != above.indexOfChosenCandidate {
      return .firstFit(fit.axes.contains(.horizontal) ? .horizontal : .vertical)
    }
    let grids = [below, above].compactMap { $0.algorithm(as: LazyGridAlgorithm.self) }
    // The same items must give both counts, or else the user's code chose the items.
    let isAdaptive =
      grids.count == 2
      && grids[1].trackCount(for: below.placedProposal) != grids[1].trackCount(for: above.placedProposal)
    return isAdaptive ? .adaptiveGrid : .code
  }

  private func sum(for mechanism: Flip.Mechanism, above: Site, below: Site) throws -> WidthSum? {
    switch mechanism {
    case .sizeClass, .firstFit(.vertical): return nil
    case .code: return Self.sum(at: above, showsParts: above.node.kind == .layout)
    case .adaptiveGrid: return Self.sum(at: above, showsParts: true)
    case .firstFit:
      // Laid out with nothing to spare, each part has just the width that it needs.
      let spare = above.cell.scene.read { _ in above.node.spareWidth }
      guard spare > .slack, spare < 1 else { return Self.sum(at: above, showsParts: true) }
      let exact = try studio.cell(above.cell.variant.with { $0.width -= spare })
      return Self.sum(at: sites(below: below.cell, above: exact)?.above ?? above, showsParts: true)
    }
  }

  private static func sum(at site: Site, showsParts: Bool) -> WidthSum? {
    site.cell.scene.read { _ in
      let reader = sequence(first: site.node, next: \.parent).first { $0.kind == .geometryReader && !$0.isChrome }
      let measured = showsParts ? site.node : reader ?? site.node
      let name = measured === site.node ? site.origin.typeName : Origin(measured).typeName
      return WidthSum(
        offeredTo: measured, showing: showsParts ? site.node : nil, named: name, cellWidth: site.cell.variant.width)
    }
  }

  private func candidates(
    at site: Site, isAbove: Bool, of boundary: Study.Boundary, by mechanism: Flip.Mechanism, between sites: [Site],
    sum: WidthSum?
  ) -> [Flip.Candidate] {
    if case .firstFit(let axis) = mechanism { return Self.candidates(ofFirstFit: site.node, along: axis) }
    // The container's offer follows the cell's width closely enough to give its shortfall of a point.
    let shortfall = (sites[1].node.placedProposal.width ?? 0) - (site.node.placedProposal.width ?? 0)
    let needs = sum?.container.length
    let wider = Flip.Candidate(
      arrangement: boundary.above.difference(from: boundary.below), verdict: isAbove ? .chosen : .rejected,
      needs: needs,
      offered: needs.map { isAbove ? $0 : $0 - (shortfall > 0 && shortfall <= 1 ? shortfall : 1) })
    let narrower = Flip.Candidate(
      arrangement: boundary.below.difference(from: boundary.above), verdict: isAbove ? .notTried : .chosen)
    return [wider, narrower]
  }

  private static func candidates(ofFirstFit node: Node, along axis: Axis) -> [Flip.Candidate] {
    guard let fit = node.firstFit, let chosen = node.indexOfChosenCandidate else { return [] }
    return node.children.enumerated().map { index, child in
      guard index <= chosen else { return Flip.Candidate(origin: Origin(child), verdict: .notTried) }
      return Flip.Candidate(
        origin: Origin(child), verdict: index == chosen ? .chosen : .rejected,
        needs: fit.idealSize(of: child, in: node.placedProposal)[axis], offered: node.placedProposal[axis])
    }
  }
}

extension Node {
  fileprivate var firstFit: FirstFitAlgorithm? { algorithm(as: FirstFitAlgorithm.self) }

  /// How much more a ViewThatFits was offered than its chosen candidate needs.
  fileprivate var spareWidth: CGFloat {
    guard let firstFit, let chosen = placed.first, let offer = placedProposal.width else { return 0 }
    return offer - firstFit.idealSize(of: chosen, in: placedProposal).width
  }
}
