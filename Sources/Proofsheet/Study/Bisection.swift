enum Bisection {
  /// The widths above `low`, up to `high`, whose value differs from that of the width before, in order. Between two widths
  /// with the same value it does not look. `value` is asked for some widths more than once.
  ///
  /// A guess that is right costs two new values, in place of a halving for each bit of the distance.
  static func changes(
    between low: Int, and high: Int, guesses: [Int] = [], value: (Int) throws -> some Equatable
  ) rethrows -> [Int] {
    guard try value(low) != value(high) else { return [] }
    guard high - low > 1 else { return [high] }
    let guessed = guesses.flatMap { [$0, $0 - 1] }.first { low < $0 && $0 < high }
    let middle = guessed ?? (low + high) / 2
    return try changes(between: low, and: middle, guesses: guesses, value: value)
      + changes(between: middle, and: high, guesses: guesses, value: value)
  }
}
