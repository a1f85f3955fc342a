extension Double {
  /// At most two decimals, and the same in every locale.
  package var label: String {
    guard isFinite, abs(self) < 1e15 else { return description }
    let short = (self * 100).rounded() / 100
    return short == short.rounded() ? String(Int(short)) : short.description
  }
}
