import SwiftUI

/// What a rule found in one cell. Elements go by their indices in that cell.
struct Fault {
  var kind: FaultKind
  var isError: Bool
  var message: String
  var hint: String
  /// The element to mend.
  var guilty: Int
  /// The elements that suffer.
  var victims: [Int]
  /// Equal for faults that one change to the source would mend.
  var cause: String
  /// How bad it is, in the rule's own unit. The greatest is the worst case.
  var amount: CGFloat
  /// What a picture marks.
  var boxes: [CGRect]
  var source: SourceLine?
  /// The first victim, by a name that it has in every cell.
  var victimName: String?
  /// A cause that it shares with faults of other views, such as a row that squeezes them all. It counts only after the
  /// waivers, so that one view's waiver does not cover its neighbours.
  var sharedCause: String?

  var severity: Finding.Severity { isError ? .error : .warning }

  /// Whether a report would say the same of both.
  func isAlike(_ other: Fault) -> Bool {
    guard (kind, isError, cause, message, hint) == (other.kind, other.isError, other.cause, other.message, other.hint)
    else { return false }
    return abs(amount - other.amount) < LayoutTrace.tolerance
  }

  func isWorse(than other: Fault) -> Bool {
    (severity.rank, kind.rank, amount) > (other.severity.rank, other.kind.rank, other.amount)
  }
}

extension [Fault] {
  /// Text that is clipped or overlaps because it outgrew a frame gets the same cause as that overflow.
  mutating func traceEffectsToCauses() {
    var origins: [Int: [Int]] = [:]
    for index in indices where [.overflow, .overlap].contains(self[index].kind) {
      for victim in self[index].victims { origins[victim, default: []].append(index) }
    }
    for index in indices where self[index].kind.rank > 0 {
      let candidates = self[index].victims.flatMap { origins[$0] ?? [] }
      guard let origin = candidates.filter({ self[$0].kind.rank < self[index].kind.rank }).min() else { continue }
      self[index].cause = self[origin].cause
      self[index].guilty = self[origin].guilty
    }
  }

  /// A lesser effect of the same cause goes with a waived fault, and a greater one stays.
  mutating func removeWaived(_ isWaived: (Fault) -> Bool) {
    let ranks = Dictionary(filter(isWaived).map { ($0.cause, $0.kind.rank) }, uniquingKeysWith: Swift.max)
    removeAll { fault in ranks[fault.cause].map { $0 >= fault.kind.rank } ?? false }
  }

  /// The fault that is kept for a cause has the boxes of all.
  func worstOfEachCause() -> [Fault] {
    let byCause = Dictionary(grouping: self, by: \.cause)
    return map(\.cause).uniqued().compactMap { cause in
      let all = byCause[cause] ?? []
      var worst = all.max { $1.isWorse(than: $0) }
      worst?.boxes = all.flatMap(\.boxes)
      return worst
    }
  }
}
