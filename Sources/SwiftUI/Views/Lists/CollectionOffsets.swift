extension RangeReplaceableCollection where Self: MutableCollection {
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }
}

extension MutableCollection {
  /// The destination counts the elements as they are before the move.
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    func rank(_ offset: Int) -> (Int, Int) { (source.contains(offset) ? 1 : offset < destination ? 0 : 2, offset) }
    let moved = enumerated().sorted { rank($0.offset) < rank($1.offset) }
    for (index, item) in zip(Array(indices), moved) { self[index] = item.element }
  }
}
