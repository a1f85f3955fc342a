/// Foundation has none on Linux. It records nothing.
/// - Support: inert
open class UndoManager {
  public let canUndo = false
  public let canRedo = false

  public init() {}
  public func undo() {}
  public func redo() {}
  public func removeAllActions() {}
  public func beginUndoGrouping() {}
  public func endUndoGrouping() {}
  public func setActionName(_ name: String) {}
  public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping (Target) -> Void) {}
}
