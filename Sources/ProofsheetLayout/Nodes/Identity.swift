import ProofsheetDrawing
import ProofsheetSupport

/// A view's path through the structure, in the forms that are needed.
package struct Identity {
  /// Slots, branches and keys: what state and animation follow. Keys are hashed per process, so no output holds this.
  package var state = StableHash()
  /// Slots alone, so that both arms of an `if` have the same position.
  package var position = StableHash()
  /// The position without ForEach's indices, which all rows share.
  package var template = StableHash()
  /// The branches taken since the enclosing container.
  package var branches = StableHash()

  package init() {}

  package mutating func enter(slot: Int) {
    state = state.mixed(slot)
    position = position.mixed(slot)
    template = template.mixed(slot)
  }

  package mutating func enter(branch: Int) {
    state = state.mixed(~branch)
    branches = branches.mixed(branch)
  }

  package mutating func enter(key: some Hashable) { state = state.mixed(key.hashValue) }

  package mutating func enterContainer() {
    enter(slot: -1)
    branches = StableHash()
  }
}
