/// A view's property that the session fills in before the body runs.
/// - Support: exact
public protocol DynamicProperty {
  mutating func update()
  /// Only Proofsheet's own properties implement this.
  @MainActor mutating func _install(in context: _ViewContext, field: _Field)
}

extension DynamicProperty {
  public mutating func update() {}

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    self = DynamicProperties.installed(in: self, context: context)
    update()
  }
}
