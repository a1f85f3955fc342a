import Testing

@testable import Proofsheet
@testable import SwiftUI

/// A value of the user's, which a test reads after it has used the binding that a view kept.
@MainActor final class UsersValue<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }

  var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}

/// The first value for the key that the view sends up the tree.
@MainActor func sent<Key: TraitKey>(_ key: Key.Type, @ViewBuilder by content: @escaping @MainActor () -> some View)
  throws -> Key.Value
{
  try #require(Proof("test", layout: .fixed(width: 320, height: 400), content: content).cells(.single).first)
    .scene.read { root in try #require(root.firstPlaced(key)) }
}
