import SwiftUI

/// What a rule found in one cell. Elements go by their indices in that cell.
struct Fault {
  var kind: Finding.Kind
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

  var severity: Finding.Severity { isError ? .error : .warning }

  /// Whether waiving this waives `other` too. A lesser effect of the same cause goes with it, and a greater one stays.
  func includes(_ other: Fault) -> Bool { cause == other.cause && kind.rank >= other.kind.rank }

  func isWorse(than other: Fault) -> Bool {
    (severity.rank, kind.rank, amount) > (other.severity.rank, other.kind.rank, other.amount)
  }

  fileprivate func leads(to effect: Fault) -> Bool {
    guard kind == .overflow || kind == .overlap, kind.rank < effect.kind.rank else { return false }
    return victims.contains(where: effect.victims.contains)
  }
}

extension [Fault] {
  /// Text that is clipped or overlaps because it outgrew a frame gets the same cause as that overflow.
  mutating func traceEffectsToCauses() {
    for index in indices where self[index].kind.rank > 0 {
      guard let origin = first(where: { $0.leads(to: self[index]) }) else { continue }
      self[index].cause = origin.cause
      self[index].guilty = origin.guilty
    }
  }

  /// The fault that is kept for a cause has the boxes of all.
  func worstOfEachCause() -> [Fault] {
    var kept: [Fault] = []
    for fault in self {
      guard let index = kept.firstIndex(where: { $0.cause == fault.cause }) else {
        kept.append(fault)
        continue
      }
      let boxes = kept[index].boxes + fault.boxes
      if fault.isWorse(than: kept[index]) { kept[index] = fault }
      kept[index].boxes = boxes
    }
    return kept
  }
}
