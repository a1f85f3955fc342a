import Foundation

/// Names a value that a view sends up the tree: to its container, to a bar, or to the session.
///
/// This is the one channel upward, and users' preferences and layout values travel in it too. A `TraitNode` carries each
/// value. A container reads those of its children with `node[key]`, and a search of the tree uses `carried(_:)`.
package protocol TraitKey {
  associatedtype Value
}

package enum ZIndex: TraitKey {
  package typealias Value = Double
}

extension Node {
  /// The outermost value that the view's modifiers set.
  package subscript<Key: TraitKey>(key: Key.Type) -> Key.Value? {
    modifier(carrying: ObjectIdentifier(key))?.carried(key)
  }

  /// The value that this very node carries.
  package final func carried<Key: TraitKey>(_ key: Key.Type) -> Key.Value? {
    guard carriedKey == ObjectIdentifier(key), let value = carriedValue else { return nil }
    return value as? Key.Value
  }

  /// The first value in the placed tree, parents before their children.
  package func firstPlaced<Key: TraitKey>(_ key: Key.Type) -> Key.Value? {
    firstPlaced(carrying: ObjectIdentifier(key))?.carried(key)
  }

  /// For keys of users' own types, which conform to Apple's protocols and not to `TraitKey`.
  package func value(_ key: ObjectIdentifier) -> Any? { modifier(carrying: key)?.carriedValue }

  private func modifier(carrying key: ObjectIdentifier) -> Node? {
    carriedKey == key ? self : primary?.modifier(carrying: key)
  }

  private func firstPlaced(carrying key: ObjectIdentifier) -> Node? {
    if carriedKey == key { return self }
    for child in placed {
      if let found = child.firstPlaced(carrying: key) { return found }
    }
    return nil
  }
}
