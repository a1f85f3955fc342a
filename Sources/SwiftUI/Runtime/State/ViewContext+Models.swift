extension _ViewContext {
  private static let watchedModels = StableHash("watched models".utf8)

  /// Makes a model's changes count as changes of the view here.
  func watch(_ model: some ObservableObject) {
    let cell = session.cell(for: Self.watchedModels.mixed(Int(bitPattern: ObjectIdentifier(model))))
    cell.depth = min(cell.depth, depth)
    guard cell.value == nil else { return }
    // Holding the model keeps its address from being used again.
    cell.value = (model, model.objectWillChange.sink { [weak cell] _ in cell?.announceChange() })
  }

  /// The model that was here in the last pass, unless the body that handed it over would have run again on iOS.
  ///
  /// Here every body runs in every pass. A model that a body makes would otherwise lose all that a task has put in it.
  func lasting<Model: AnyObject>(_ model: Model) -> Model {
    let cell = entering(.wrapper(depth: depth)).entering(.property(offset: 0)).stateCell
    if !isInGeometryReader, !session.hasChanged(outside: depth), let last = cell.value as? Model { return last }
    cell.value = model
    return model
  }
}
