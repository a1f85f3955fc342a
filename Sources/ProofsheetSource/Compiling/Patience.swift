/// How long the type checker may work on one expression. It can take minutes over one with a name missing.
///
/// The limit is on its memory, in bytes, since one on its time would give other answers on a busy machine.
enum Patience: Int, Sendable {
  /// About a second.
  case little = 6_000_000
  case more = 30_000_000
  case all = 0

  var flags: [String] { self == .all ? [] : ["-solver-memory-threshold=\(rawValue)"] }
}
