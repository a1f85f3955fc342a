import SwiftUI

/// What one switch chose in a cell, and why.
struct Explanation {
  var choice: String
  /// Tells the switch from others in the same view.
  var subject: String?
  /// Such as "compact" or "accessibility size".
  var reasons: [String] = []
  /// Such as ("252 pt <", "300").
  var comparison: (measure: String, threshold: String)?
  /// A box as wide as the threshold, on the container.
  var guide: CGRect?
}

/// Finds reasons by experiment: it changes one condition, lays the view out again, and sees whether the choice changes.
@MainActor final class Explainer {
  private struct Threshold {
    /// The container's offered width at which the choice changes, or else the cell's.
    var length: CGFloat
    var isOfContainer: Bool
    /// The upper choice begins just above the length, not at it.
    var isExclusive: Bool
    var isTextDriven: Bool
    var below, above: String?
  }

  private let survey: Survey
  private var arrangements: [Variant: Arrangement] = [:]
  private var thresholds: [[AnyHashable]: [Threshold]] = [:]
  private var studio: Studio { survey.studio }

  init(_ survey: Survey) { self.survey = survey }

  /// `row` is the row of the sheet that the cell is in. Copies in a ForEach that chose alike count once.
  func explanations(for cell: Cell, row: Variant) throws -> [Explanation] {
    if arrangements.count > 200 { arrangements.removeAll() }
    let arrangement = Arrangement(cell)
    var result = [Explanation]()
    var seen = Set<[String]>()
    let places = survey.switches.compactMap { place in place.choice(in: arrangement).map { (place, $0) } }
    let areMany = Set(survey.switches.map { $0.template }).count > 1
    for (place, choice) in places
    where seen.insert([place.template, choice]).inserted && result.count < 6 {
      var explanation = Explanation(
        choice: choice, subject: areMany && !choice.contains("“") ? place.title.map(Switch.quoted) : nil)
      func differs(_ change: (inout Variant) -> Void) throws -> Bool {
        try self.choice(at: place, in: cell.variant.with(change)).map { $0 != choice } ?? false
      }
      if try differs({ $0.sizeClass = $0.sizeClass == .compact ? .regular : .compact }) {
        explanation.reasons.append("\(cell.variant.sizeClass)")
      }
      if try cell.variant.device != nil
        && differs({ $0.verticalSizeClass = $0.verticalSizeClass == .compact ? .regular : .compact })
      {
        explanation.reasons.append("\(cell.variant.verticalSizeClass) height")
      }
      try compareWidth(&explanation, place: place, cell: cell, arrangement: arrangement, row: row)
      if explanation.comparison == nil,
        let reason = try typeSizeReason(
          for: choice, at: place, in: cell.variant, isOnlyReason: explanation.reasons.isEmpty)
      {
        explanation.reasons.append(reason)
      }
      if explanation.reasons.isEmpty, explanation.comparison == nil, let height = cell.variant.height,
        try differs({ $0.height = 4_000 }) || differs({ $0.height = 100 })
      {
        explanation.reasons.append("\(height.label) pt tall")
      }
      result.append(explanation)
    }
    return result
  }

  private func arrangement(of variant: Variant) throws -> Arrangement {
    let arrangement = try arrangements[variant] ?? Arrangement(studio.cell(variant))
    arrangements[variant] = arrangement
    return arrangement
  }

  private func choice(at place: Switch, in variant: Variant) throws -> String? {
    place.choice(in: try arrangement(of: variant))
  }

  private func typeSizeReason(for choice: String, at place: Switch, in variant: Variant, isOnlyReason: Bool) throws
    -> String?
  {
    // Where the width gives the same choice, the type size's part shows only at another width.
    for probe in [variant]
      + (isOnlyReason
        ? [survey.range.upperBound, survey.range.lowerBound].map { studio.matrix.variant(variant, width: CGFloat($0)) }
        : [])
    {
      func differs(_ size: DynamicTypeSize) throws -> Bool {
        try self.choice(at: place, in: probe.with { $0.typeSize = size }).map { $0 != choice } ?? false
      }
      guard try !differs(variant.typeSize) else { continue }
      let sizes = DynamicTypeSize.allCases
      if try differs(.large) || isOnlyReason && differs(.xSmall),
        let last = try sizes.prefix(variant.typeSize.rawValue).last(where: differs)
      {
        return last == .xxxLarge ? "accessibility size" : "\(sizes[last.rawValue + 1].title) and up"
      }
      if isOnlyReason, try differs(.accessibility5),
        let first = try sizes.dropFirst(variant.typeSize.rawValue).first(where: differs)
      {
        return first == .accessibility1 ? "not an accessibility size" : "below \(first.title)"
      }
    }
    return nil
  }

  private func compareWidth(
    _ explanation: inout Explanation, place: Switch, cell: Cell, arrangement: Arrangement, row: Variant
  ) throws {
    guard let index = place.container(in: arrangement) else { return }
    let all = try thresholds(of: place, row: row)
    func measure(_ threshold: Threshold) -> CGFloat {
      (threshold.isOfContainer ? arrangement.parts[index].offeredWidth : nil) ?? cell.size.width
    }
    func isAbove(_ threshold: Threshold) -> Bool {
      measure(threshold) > threshold.length + (threshold.isExclusive ? .slack : -.slack)
    }
    guard
      let threshold = all.last(where: { isAbove($0) && $0.above == explanation.choice })
        ?? all.first(where: { !isAbove($0) && $0.below == explanation.choice })
    else { return }
    let sign = isAbove(threshold) ? (threshold.isExclusive ? ">" : "≥") : (threshold.isExclusive ? "≤" : "<")
    explanation.comparison = (
      "\(((measure(threshold) * 2).rounded(.down) / 2).label) pt \(sign)",
      (threshold.isTextDriven ? "≈" : "") + threshold.length.label
    )

    // A container that is narrower than its room and sits at one side of it would grow from that side.
    let part = arrangement.parts[index]
    let room = sequence(first: part) { $0.parent.map { arrangement.parts[$0] } }.first {
      $0.frame.width >= measure(threshold) - 0.5
    }?.frame
    var anchor: CGFloat = 0.5
    if let room, part.frame.width < measure(threshold) - 0.5 {
      anchor = abs(room.minX - part.frame.minX) < 0.5 ? 0 : abs(room.maxX - part.frame.maxX) < 0.5 ? 1 : 0.5
    }
    let x =
      threshold.isOfContainer
      ? part.frame.minX + (part.frame.width - threshold.length) * anchor : (cell.size.width - threshold.length) / 2
    explanation.guide = CGRect(x: x, y: part.frame.minY, width: threshold.length, height: part.frame.height)
  }

  /// The row's breakpoints at this place that the size class does not cause, in the container's own width.
  private func thresholds(of place: Switch, row: Variant) throws -> [Threshold] {
    if let known = thresholds[[place.position, row]] { return known }
    var found: [Threshold] = []
    for (before, after) in survey.sweeps[row]?.boundaries.prefix(24) ?? [] {
      let below = place.choice(in: before.arrangement)
      let above = place.choice(in: after.arrangement)
      guard below != above, below != nil, above != nil else { continue }
      let last = studio.matrix.variant(row, width: CGFloat(after.start - 1))
      func probe(_ fraction: CGFloat) throws -> Arrangement { try arrangement(of: last.with { $0.width += fraction }) }
      func offer(_ arrangement: Arrangement) -> CGFloat? {
        place.container(in: arrangement).flatMap { arrangement.parts[$0].offeredWidth }
      }
      guard place.choice(in: try probe(1)) != below else { continue }
      let isExclusive = place.choice(in: try probe(0.01)) != below
      var (low, high): (CGFloat, CGFloat) = isExclusive ? (0, 0) : (0, 1)
      while high - low > 0.1 {
        if place.choice(in: try probe((low + high) / 2)) == below {
          low = (low + high) / 2
        } else {
          high = (low + high) / 2
        }
      }
      let growth = (offer(try probe(1)) ?? 0) - (offer(try probe(0)) ?? 0)
      let length = (growth > 0.01 && growth < 1.01 ? offer(try probe(high)) : nil).map {
        ($0 * 2 + 0.1).rounded(.down) / 2
      }
      found.append(
        Threshold(
          length: length ?? last.width + high, isOfContainer: length != nil, isExclusive: isExclusive,
          isTextDriven: try studio.isTextDriven(after, row: row), below: below, above: above))
    }
    thresholds[[place.position, row]] = found
    return found
  }
}
