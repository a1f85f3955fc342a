extension Shape {
  nonisolated public func union(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.union($1, eoFill: eoFill) }
  }

  nonisolated public func intersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.intersection($1, eoFill: eoFill) }
  }

  nonisolated public func subtracting(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.subtracting($1, eoFill: eoFill) }
  }

  nonisolated public func symmetricDifference(_ other: some Shape, eoFill: Bool = false) -> some Shape {
    combined(with: other) { $0.symmetricDifference($1, eoFill: eoFill) }
  }

  nonisolated private func combined(with other: some Shape, by operation: @escaping @Sendable (Path, Path) -> Path)
    -> AnyShape
  {
    AnyShape(self) { outline, rect in outline = _Outline(path: operation(path(in: rect), other.path(in: rect))) }
  }
}

extension Path {
  public func union(_ other: Path, eoFill: Bool = false) -> Path {
    PathCombination(self, other, isEvenOdd: eoFill, keeps: { $0 || $1 }).path
  }

  public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
    PathCombination(self, other, isEvenOdd: eoFill, keeps: { $0 && $1 }).path
  }

  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
    PathCombination(self, other, isEvenOdd: eoFill, keeps: { $0 && !$1 }).path
  }

  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
    PathCombination(self, other, isEvenOdd: eoFill, keeps: { $0 != $1 }).path
  }

  public func normalized(eoFill: Bool = true) -> Path { union(Path(), eoFill: eoFill) }
}
