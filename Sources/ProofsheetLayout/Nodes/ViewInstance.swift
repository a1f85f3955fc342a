import ProofsheetSupport

/// One use of a view that has a body. A body can give several nodes, which then share it.
package struct ViewInstance {
  package let type: Any.Type
  /// Tells two uses of one type apart.
  package let position: StableHash

  package init(type: Any.Type, position: StableHash) {
    self.type = type
    self.position = position
  }
}
