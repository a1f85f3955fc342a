import SwiftUI

/// A scene's nodes by their identities, with the frames that they have at rest.
@MainActor struct Tableau {
  typealias Key = StableHash

  struct Entry {
    let key: Key
    let node: Node
    let frame: CGRect
    let parent: Key?
    fileprivate(set) var children: [Key] = []
  }

  let scene: PlacedScene
  /// Parents first.
  private(set) var keys: [Key] = []
  private var entries: [Key: Entry] = [:]

  init(_ scene: PlacedScene) {
    self.scene = scene
    scene.read { add($0, parent: nil) }
  }

  subscript(key: Key) -> Entry? { entries[key] }
  var all: [Entry] { keys.compactMap { entries[$0] } }

  /// The outermost views of which nothing is in the other scene.
  func views(missingFrom other: Tableau) -> [Entry] {
    var holdingShared = Set<Key>()
    for entry in all.reversed() where other[entry.key] != nil || holdingShared.contains(entry.key) {
      holdingShared.insert(entry.key)
      if let parent = entry.parent { holdingShared.insert(parent) }
    }
    return all.filter { !holdingShared.contains($0.key) && $0.parent.map(holdingShared.contains) != false }
  }

  /// The view and those around it, innermost first.
  func lineage(of key: Key) -> some Sequence<Entry> {
    sequence(state: key as Key?) { next in
      guard let entry = next.flatMap({ entries[$0] }) else { return nil }
      next = entry.parent
      return entry
    }
  }

  /// Nodes with one identity are told apart by their order.
  private mutating func add(_ node: Node, parent: Key?) {
    var key = node.identity.state
    while entries[key] != nil { key = key.mixed(1) }
    keys.append(key)
    entries[key] = Entry(key: key, node: node, frame: node.frame, parent: parent)
    if let parent { entries[parent]?.children.append(key) }
    for child in node.placed { add(child, parent: key) }
  }
}
