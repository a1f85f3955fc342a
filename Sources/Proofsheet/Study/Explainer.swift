import SwiftUI

/// Finds reasons by experiment: it changes one condition, lays the view out again, and sees whether the choice changes.
@MainActor struct Explainer {
  private static let mostExplanations = 6
  /// Taller and shorter than any screen.
  private static let extremeHeights: [CGFloat] = [4_000, 100]

  private let study: Study
  private let trials: Trials
  private let thresholdFinder: ThresholdFinder
  /// Whether the view has forks that are not copies of one another.
  private let hasSeveralForks: Bool

  init(_ study: Study, studio: Studio) {
    self.study = study
    trials = Trials(studio)
    thresholdFinder = ThresholdFinder(trials)
    hasSeveralForks = Set(study.forks.map(\.template)).count > 1
  }

  /// One for each of the cell's first few distinct choices.
  func explanations(for cell: Cell) throws -> [Explanation] {
    guard !study.forks.isEmpty else { return [] }
    trials.forgetIfFull()
    let structure = Structure(cell)
    let decisions = Choices(of: structure, at: study.forks).distinct(at: study.forks)
    return try decisions.prefix(Self.mostExplanations).map { fork, choice in
      var explanation = Explanation(choice: choice)
      if hasSeveralForks, !choice.namesItsView { explanation.subject = fork.title }
      explanation.reasons = try sizeClassReasons(for: choice, at: fork, in: cell.variant)
      explanation.comparison = try comparison(for: choice, at: fork, in: cell, structure: structure)
      if explanation.comparison == nil { try addOtherReasons(to: &explanation, at: fork, in: cell.variant) }
      return explanation
    }
  }

  /// False if the variant has no such fork.
  private func overturns(_ choice: Choice, at fork: Fork, in variant: Variant) throws -> Bool {
    guard let other = try trials.choice(at: fork, in: variant) else { return false }
    return other != choice
  }

  private func sizeClassReasons(for choice: Choice, at fork: Fork, in variant: Variant) throws -> [Reason] {
    var reasons: [Reason] = []
    let otherWidthClass = variant.with { $0.sizeClass = $0.sizeClass.opposite }
    if try overturns(choice, at: fork, in: otherWidthClass) {
      reasons.append(.sizeClass(variant.sizeClass))
    }
    let otherHeightClass = variant.with { $0.verticalSizeClass = $0.verticalSizeClass.opposite }
    if variant.device != nil, try overturns(choice, at: fork, in: otherHeightClass) {
      reasons.append(.verticalSizeClass(variant.verticalSizeClass))
    }
    return reasons
  }

  /// The last threshold that the cell passed to get this choice, or else the first that it falls short of.
  private func comparison(
    for choice: Choice, at fork: Fork, in cell: Cell, structure: Structure
  ) throws -> WidthComparison? {
    guard let container = fork.container(in: structure), let row = study.row(of: cell.variant) else { return nil }
    let comparisons = try thresholdFinder.thresholds(of: fork, in: row).map {
      WidthComparison($0, container: container, in: structure, cellWidth: cell.size.width)
    }
    let passed = comparisons.last { $0.isAbove && $0.threshold.choiceAbove == choice }
    return passed ?? comparisons.first { !$0.isAbove && $0.threshold.choiceBelow == choice }
  }

  /// Tries the type size and then, if nothing else explains the choice, the height.
  private func addOtherReasons(to explanation: inout Explanation, at fork: Fork, in variant: Variant) throws {
    let choice = explanation.choice
    if let reason = try typeSizeReason(for: choice, at: fork, in: variant, isOnlyReason: explanation.reasons.isEmpty) {
      explanation.reasons.append(reason)
    }
    guard explanation.reasons.isEmpty, let height = variant.height else { return }
    let resized = Self.extremeHeights.map { extreme in variant.with { $0.height = extreme } }
    if try resized.contains(where: { try overturns(choice, at: fork, in: $0) }) {
      explanation.reasons.append(.height(height))
    }
  }

  /// Looks further afield if the choice has no other reason.
  private func typeSizeReason(
    for choice: Choice, at fork: Fork, in variant: Variant, isOnlyReason: Bool
  ) throws -> Reason? {
    var probes = [variant]
    if isOnlyReason {
      // Where the width gives the same choice, the type size's part shows only at another width.
      let extremeWidths = [study.widths.upperBound, study.widths.lowerBound]
      probes += extremeWidths.map { study.matrix.variant(variant, width: CGFloat($0)) }
    }
    let sizes = DynamicTypeSize.allCases
    let smaller = sizes.filter { $0 < variant.typeSize }
    let larger = sizes.filter { $0 > variant.typeSize }
    for probe in probes {
      func differs(at size: DynamicTypeSize) throws -> Bool {
        try overturns(choice, at: fork, in: probe.with { $0.typeSize = size })
      }
      guard try !differs(at: variant.typeSize) else { continue }

      // One or two sizes are tried first, so that a fork that ignores the type size does not cost twelve layouts.
      let telltales: [DynamicTypeSize] = isOnlyReason ? [.large, .xSmall] : [.large]
      if try telltales.contains(where: differs), let last = try smaller.last(where: differs) {
        return .typeSizeAtLeast(sizes[last.rawValue + 1])
      }
      if isOnlyReason, try differs(at: .accessibility5), let first = try larger.first(where: differs) {
        return .typeSizeBelow(first)
      }
    }
    return nil
  }
}

extension UserInterfaceSizeClass {
  fileprivate var opposite: UserInterfaceSizeClass { self == .compact ? .regular : .compact }
}
