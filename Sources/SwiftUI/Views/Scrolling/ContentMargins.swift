/// The margins that were asked of a scroll view. A margin of 0 differs from none, since it replaces a list's own.
struct ContentMargins {
  /// Those that have a margin.
  private(set) var edges: Edge.Set = []
  private(set) var insets = EdgeInsets()
  private(set) var names = LengthNames()

  /// The other edges keep what they have.
  mutating func set(_ changed: Edge.Set, to lengths: EdgeInsets, named added: LengthNames) {
    names = names.adding(added)
    edges.formUnion(changed)
    if changed.contains(.top) { insets.top = lengths.top }
    if changed.contains(.leading) { insets.leading = lengths.leading }
    if changed.contains(.bottom) { insets.bottom = lengths.bottom }
    if changed.contains(.trailing) { insets.trailing = lengths.trailing }
  }
}
