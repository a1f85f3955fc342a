extension Comparable {
  package func clamped(_ low: Self, _ high: Self) -> Self { min(max(self, low), high) }
}
