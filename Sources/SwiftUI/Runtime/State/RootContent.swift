extension _ViewContext {
  /// Runs a closure such as a preview's once for each cell, so that the models that it makes keep what actions did to them.
  package func keeping<Content>(_ purpose: String, _ make: @MainActor () -> Content) -> Content {
    let cell = session.cell(for: StableHash(purpose.utf8))
    if let kept = cell.value as? StateCell.Held<Content> { return kept.value }
    let content = make()
    cell.value = StateCell.Held(value: content)
    return content
  }
}
