extension Comparable {
  /// Inlinable, since a generic call from another module would be slow in the engine.
  @inlinable package func clamped(_ low: Self, _ high: Self) -> Self { min(max(self, low), high) }
}
