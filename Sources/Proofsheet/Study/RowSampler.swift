import SwiftUI

/// Lays out one row of the matrix at any width that is asked for, and remembers what it saw there.
@MainActor final class RowSampler {
  /// A fault in one layout.
  struct Sighting {
    let cause: String
    let message: String
    let source: SourceLine?
    let isError: Bool
    let amount: CGFloat
  }

  let row: Variant
  let studio: Studio
  private let checker: Checker
  private let variantAtWidth: (CGFloat) -> Variant
  private var structures: [Int: Structure] = [:]
  /// The widths that were checked so far.
  private(set) var sightings: [Int: [Sighting]] = [:]

  /// At bare widths, as `breakpoints` and `check` lay a view out.
  init(_ row: Variant, studio: Studio, checker: Checker? = nil) {
    self.row = row
    self.studio = studio
    self.checker = checker ?? Checker(studio, options: CheckOptions())
    variantAtWidth = { studio.matrix.variant(row, width: $0) }
  }

  /// With a cell's height, size classes and safe area at every width.
  init(stretching cell: Variant, studio: Studio) {
    row = cell
    self.studio = studio
    checker = Checker(studio, options: CheckOptions())
    variantAtWidth = { width in cell.with { $0.width = width } }
  }

  func variant(at width: Int) -> Variant { variantAtWidth(CGFloat(width)) }

  /// Not remembered, and to be read before the next is asked for.
  private func cell(at width: Int) throws -> Cell { try studio.probedCell(variant(at: width)) }

  func structure(at width: Int) throws -> Structure {
    if let known = structures[width] { return known }
    return remember(try cell(at: width), at: width)
  }

  /// The layout also serves for the structure, so this is best asked first.
  @discardableResult func faults(at width: Int) throws -> [Sighting] {
    if let known = sightings[width] { return known }
    let cell = try cell(at: width)
    if structures[width] == nil { remember(cell, at: width) }
    return remember(try checker.faults(in: cell), at: width)
  }

  /// Gives `visit` each width with its detailed structure, in order, and remembers the faults that it finds on the way.
  func walk(over widths: ClosedRange<Int>, findingFaults: Bool, _ visit: (Int, Structure) -> Void) throws {
    let variants = widths.map(variant)
    guard findingFaults else {
      let walk = WidthWalk(studio: studio, variants: variants, question: Structure.question)
      return try walk.run { index, structure in visit(widths.lowerBound + index, structure) }
    }
    let both = Structure.question.joined(with: checker.question)
    try WidthWalk(studio: studio, variants: variants, question: both).run { index, answers in
      let (structure, checked) = answers
      visit(widths.lowerBound + index, structure)
      remember(checked.faults, at: widths.lowerBound + index)
    }
  }

  /// Frees the structures, once a sweep has those that matter.
  func forgetStructures() { structures.removeAll() }

  @discardableResult private func remember(_ cell: Cell, at width: Int) -> Structure {
    let structure = Structure(cell)
    structures[width] = structure
    return structure
  }

  @discardableResult private func remember(_ faults: [Fault], at width: Int) -> [Sighting] {
    let found = faults.filter(\.isForSheet).map {
      Sighting(cause: $0.cause, message: $0.message, source: $0.source, isError: $0.isError, amount: $0.amount)
    }
    sightings[width] = found
    return found
  }
}

extension Structure {
  @MainActor fileprivate static var question: WidthQuestion<Structure> {
    WidthQuestion { cell, _ in
      Structure(cell, isDetailed: true)
    } holds: { from, to in
      from.signature == to.signature
    }
  }
}

extension Fault {
  /// A font that does not grow is the same at every width, so it has no place on a map or beside a cell.
  var isForSheet: Bool { kind != .fixedFont }
}

extension Studio {
  func structure(of variant: Variant) throws -> Structure { Structure(try cell(variant)) }
}
