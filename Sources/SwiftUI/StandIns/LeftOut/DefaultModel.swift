/// A model that can be had without arguments. The command declares the conformances.
public protocol _DefaultModel: AnyObject {
  @MainActor static func _makeDefault() -> AnyObject
}

/// What stands in for a model that is not in the environment. All views of a cell get the same one.
func missingModel<Model>(readBy owner: Any.Type? = nil, modifier: String) -> Model {
  let reader = owner.map { "\($0)" } ?? "A view"
  let name = "\(Model.self)"
  let advice = "Add '.\(modifier)(...)' with one to the preview."
  guard let type = Model.self as? any _DefaultModel.Type,
    let model = RunningApp.current.defaultModel(of: type) as? Model
  else { fatalError("\(reader) needs \(name) from the environment, and there is none. \(advice)") }
  guard !(model is any Blankable) else {
    RunningApp.current.warn("\(reader) reads a model of a type that is not here, so the model is empty.")
    return model
  }
  RunningApp.current.warn(
    "There is no \(name) in the environment, so a default one is used. On iOS this crashes. \(advice)")
  return model
}
