import SwiftUI

/// Finds where on a map the check's rules fail, by sampling and bisecting.
///
/// In each row only the edge of all faults together is bisected, since a view can have dozens with an edge each. A fault
/// that lies wholly between two sound samples is missed.
@MainActor struct FaultSurveyor {
  /// A layout that has only just fitted is the likeliest to be squeezed, so the first of these are sampled too.
  private static let mostSampledStarts = 4

  /// One for each type size, from the smallest up.
  let rows: [RowSampler]
  let range: ClosedRange<Int>

  /// `widths` are in order, and have the two ends of the range among them.
  func faultyWidths(in row: RowSampler, sampling widths: [Int], starts: [Int]) throws -> [ClosedRange<Int>] {
    func isFaulty(_ width: Int) throws -> Bool { try !row.faults(at: width).isEmpty }
    let samples = Set(widths + starts.prefix(Self.mostSampledStarts)).sorted()
    var edges = try isFaulty(range.lowerBound) ? [range.lowerBound] : []
    for (low, high) in zip(samples, samples.dropFirst()) {
      edges += try Bisection.changes(between: low, and: high, guesses: starts, value: isFaulty)
    }
    edges.append(range.upperBound + 1)
    return stride(from: 0, to: edges.count - 1, by: 2).map { edges[$0]...(edges[$0 + 1] - 1) }
  }

  /// The faults that the rows have met so far: errors first, and then those that begin at the smallest type size.
  func faults() throws -> [MappedFault] {
    let causes = rows.flatMap { row in row.sightings.sorted { $0.key < $1.key }.flatMap(\.value) }.map(\.cause)
    let found = causes.uniqued().compactMap(fault(withCause:))
    var faults = found.filter(\.isError) + found.filter { !$0.isError }
    for index in faults.indices.prefix(MappedFault.mostListed) {
      let least = try reach(of: faults[index], from: faults[index].widths.lowerBound, towards: range.lowerBound)
      let most = try reach(of: faults[index], from: faults[index].widths.upperBound, towards: range.upperBound)
      faults[index].widths = least...most
    }
    return faults
  }

  private func fault(withCause cause: String) -> MappedFault? {
    var samples: [DynamicTypeSize: [Int]] = [:]
    var worst: (sighting: RowSampler.Sighting, typeSize: DynamicTypeSize)?
    for row in rows {
      // Of equal cases, the one at the largest type size and the least width counts as the worst.
      for (width, sightings) in row.sightings.sorted(by: { $0.key > $1.key }) {
        guard let sighting = sightings.first(where: { $0.cause == cause }) else { continue }
        samples[row.row.typeSize, default: []].insert(width, at: 0)
        if worst?.sighting.isWorse(than: sighting) != true { worst = (sighting, row.row.typeSize) }
      }
    }
    guard let worst, let least = samples.values.joined().min(), let most = samples.values.joined().max() else {
      return nil
    }
    return MappedFault(
      cause: cause, message: worst.sighting.message, source: worst.sighting.source, isError: worst.sighting.isError,
      samples: samples, worstTypeSize: worst.typeSize, widths: least...most)
  }

  /// The last width with the fault, going from a sample that has it towards one end of the range.
  private func reach(of fault: MappedFault, from start: Int, towards end: Int) throws -> Int {
    let step = (end - start).signum()
    var reach = start
    for row in rows.reversed() where reach != end && fault.samples[row.row.typeSize] != nil {
      func hasFault(_ width: Int) throws -> Bool { try row.faults(at: width).contains { $0.cause == fault.cause } }
      // Only a row whose last sample up to here has the fault can carry it further.
      let behind = row.sightings.keys.filter { ($0 - reach) * step <= 0 }.max { $0 * step < $1 * step }
      guard let behind, try hasFault(behind), try hasFault(reach + step) else { continue }
      let next = reach + step
      let sound = try row.sightings.keys.filter { try ($0 - next) * step > 0 && !hasFault($0) }
      guard let limit = sound.min(by: { $0 * step < $1 * step }) else { return end }
      let edges = try Bisection.changes(between: min(next, limit), and: max(next, limit), value: hasFault)
      guard let edge = edges.first else { continue }
      reach = step > 0 ? edge - 1 : edge
    }
    return reach
  }
}

extension RowSampler.Sighting {
  fileprivate func isWorse(than other: Self) -> Bool { isError == other.isError ? amount > other.amount : isError }
}
