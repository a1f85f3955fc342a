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
    value(ObjectIdentifier(key)).flatMap { $0 as? Key.Value }
  }

  /// The value that this very node carries.
  package func carried<Key: TraitKey>(_ key: Key.Type) -> Key.Value? {
    carriedValue(ObjectIdentifier(key)).flatMap { $0 as? Key.Value }
  }

  /// The first value in the placed tree, parents before their children.
  package func firstPlaced<Key: TraitKey>(_ key: Key.Type) -> Key.Value? {
    firstPlacedValue(ObjectIdentifier(key)).flatMap { $0 as? Key.Value }
  }

  private func firstPlacedValue(_ key: ObjectIdentifier) -> Any? {
    if let value = carriedValue(key) { return value }
    for child in placed {
      if let value = child.firstPlacedValue(key) { return value }
    }
    return nil
  }

  /// For keys of users' own types, which conform to Apple's protocols and not to `TraitKey`.
  package func value(_ key: ObjectIdentifier) -> Any? {
    var node: Node? = self
    while let current = node {
      if let value = current.carriedValue(key) { return value }
      node = current.primary
    }
    return nil
  }
}
