/// What became of one view between an old layout and a new one.
enum LayoutPairing {
  case gone(LayoutRecord.Entry)
  case added(LayoutRecord.Entry)
  case kept(before: LayoutRecord.Entry, after: LayoutRecord.Entry)

  /// Equal views pair up in order. Between them, what was removed pairs with what was added if they are of one family.
  static func all(from old: [LayoutRecord.Entry], to new: [LayoutRecord.Entry]) -> [LayoutPairing] {
    var removed = Set<Int>()
    var added = Set<Int>()
    for change in new.difference(from: old, by: { $0.isSameView(as: $1) }) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): added.insert(offset)
      }
    }

    var pairings: [LayoutPairing] = []
    var oldIndex = 0
    var newIndex = 0
    while oldIndex < old.count || newIndex < new.count {
      let isRemoved = removed.contains(oldIndex)
      let isAdded = added.contains(newIndex)
      let isReplaced = isRemoved && isAdded && old[oldIndex].family == new[newIndex].family
      if isRemoved, !isReplaced {
        pairings.append(.gone(old[oldIndex]))
        oldIndex += 1
      } else if isAdded, !isReplaced {
        pairings.append(.added(new[newIndex]))
        newIndex += 1
      } else {
        pairings.append(.kept(before: old[oldIndex], after: new[newIndex]))
        oldIndex += 1
        newIndex += 1
      }
    }
    return pairings
  }
}

extension LayoutRecord.Entry {
  /// A text goes by its words, and any other view by all that was asked of it.
  fileprivate func isSameView(as other: Self) -> Bool {
    family == other.family && text == other.text && identifier == other.identifier
      && (text != nil || kind == "control" || facts == other.facts)
  }
}
