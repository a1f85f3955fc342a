extension Double {
  /// Below this, a whole number is exact and fits an `Int`.
  static let wholeNumberLimit = 1e15

  /// At most two decimals, and the same in every locale.
  package var label: String {
    guard isFinite, abs(self) < Self.wholeNumberLimit else { return description }
    let stepsPerUnit = 100.0
    let short = (self * stepsPerUnit).rounded() / stepsPerUnit
    return short == short.rounded() ? String(Int(short)) : short.description
  }
}
