import ProofsheetSupport

/// The same numbers on every run.
struct SeededNumbers {
  private var state: StableHash

  init(_ seed: Int) { state = StableHash().mixed(seed) }

  mutating func next(below bound: Int) -> Int {
    state = state.mixed(1)
    return Int(state.value % UInt64(max(1, bound)))
  }
}
