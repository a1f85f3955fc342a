import Foundation
import ProofsheetDrawing
import Synchronization

/// What the source calls the lengths of one padding, container or shape, such as `Spacing.card`.
///
/// A number cannot carry its name. So the command wraps the argument in `_named`, which leaves the name waiting, and the
/// call that gets the argument takes it before any other code runs.
package struct LengthNames: Sendable {
  fileprivate struct Entry: Sendable {
    var name: String
    var length: CGFloat
    /// The function or type that was called.
    var callee: String
    /// The edge, axis or corner that it is for, as its case is spelled. Nil if it may be for any.
    var part: String?
  }

  /// By thread, since shapes and grid items can be made on any.
  private static let waiting = Mutex<[pthread_t: [Entry]]>([:])
  /// Spares the lock in a run that names nothing.
  private static let isInUse = Atomic(false)
  /// No call has more. Older names are those of a call that takes none.
  private static let mostWaiting = 16

  private var entries: [Entry] = []

  package init() {}

  /// The names in the arguments of the call that is running, which the source spells in one of these ways.
  package init(takenBy callees: @autoclosure () -> [String]) {
    guard Self.isInUse.load(ordering: .relaxed) else { return }
    guard let all = Self.waiting.withLock({ $0.removeValue(forKey: pthread_self()) }) else { return }
    let callees = callees()
    entries = all.filter { callees.contains($0.callee) }
  }

  /// Nil also if two names fit, since no name is better than a wrong one.
  package func name(of length: CGFloat, for part: String) -> String? {
    let fitting = entries.filter { abs($0.length - length) < .slack && ($0.part ?? part) == part }
    let names = Set(fitting.map(\.name))
    return names.count == 1 ? names.first : nil
  }

  package func adding(_ other: LengthNames) -> LengthNames {
    var sum = self
    sum.entries += other.entries
    return sum
  }

  /// The same names, for lengths along one axis alone.
  func along(_ axis: Axis) -> LengthNames {
    var narrowed = self
    for index in entries.indices { narrowed.entries[index].part = axis.partName }
    return narrowed
  }

  fileprivate static func leave(_ entries: [Entry]) {
    isInUse.store(true, ordering: .relaxed)
    waiting.withLock { waiting in
      let all = waiting[pthread_self(), default: []] + entries
      waiting[pthread_self()] = all.suffix(mostWaiting)
    }
  }
}

extension Axis {
  var partName: String { self == .horizontal ? "horizontal" : "vertical" }
}

/// Returns an argument of a call to `callee`, and notes what the source calls it.
public func _named<Value>(_ value: Value, _ name: String, _ callee: String, _ part: String? = nil) -> Value {
  LengthNames.leave(lengths(in: value).map { LengthNames.Entry(name: name, length: $0, callee: callee, part: part) })
  return value
}

/// A design system's own overload, such as `padding(_: Token)`, usually passes on its token's raw value.
private func lengths(in value: Any) -> [CGFloat] {
  switch value {
  case let number as any BinaryFloatingPoint: [CGFloat(Double(number))]
  case let insets as EdgeInsets: [insets.top, insets.leading, insets.bottom, insets.trailing]
  case let token as any RawRepresentable: lengths(in: token.rawValue)
  default: []
  }
}
