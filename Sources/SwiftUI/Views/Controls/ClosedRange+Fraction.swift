extension ClosedRange where Bound: BinaryFloatingPoint {
  /// How far into the range a value lies, from 0 to 1. It is 0 where that cannot be told, as for a NaN.
  func fraction(at value: Bound) -> CGFloat {
    let fraction = CGFloat((value - lowerBound) / (upperBound - lowerBound))
    return fraction > 0 ? Swift.min(fraction, 1) : 0
  }
}
