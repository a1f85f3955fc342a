/// Pairs the items of two lists, by one key after another.
struct Matching<Item> {
  /// Those that have no partner yet.
  private(set) var old: [Item]
  private(set) var new: [Item]
  private(set) var pairs: [(old: Item, new: Item)] = []

  init(old: [Item], new: [Item]) {
    self.old = old
    self.new = new
  }

  /// An item whose key is nil is passed over.
  mutating func pair(by key: (Item) -> (some Equatable)?) {
    pair { before, after in key(after) != nil && key(before) == key(after) }
  }

  mutating func pair(where isPair: (_ old: Item, _ new: Item) -> Bool) {
    var unpaired: [Item] = []
    for item in new {
      if let index = old.firstIndex(where: { isPair($0, item) }) {
        pairs.append((old.remove(at: index), item))
      } else {
        unpaired.append(item)
      }
    }
    new = unpaired
  }
}
