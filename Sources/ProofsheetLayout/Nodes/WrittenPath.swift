import ProofsheetSupport

/// A view's path through what the user wrote. It leaves out the look's steps, so it stays the same when a control, a list
/// or a bar is built in another way.
package struct WrittenPath: Equatable {
  /// The same for both arms of an `if`. Views that one control holds, such as its label and its value, can share it.
  package private(set) var place = StableHash()
  /// The place without ForEach's indices, which all rows share.
  package private(set) var template = StableHash()
  /// The branches taken since the enclosing container.
  package private(set) var branches = StableHash()
  /// Whether an `if`, a `switch` or a `ForEach` lies between the enclosing container and the view.
  package var isConditional = false
  /// Whether this is the stack that several views form where one is expected. Nobody wrote it.
  package private(set) var isImplicit = false

  package init() {}

  package mutating func enter(_ step: Identity.Step) {
    switch step {
    case .slot, .layer:
      move(by: step.code)
    case .container:
      move(by: step.code)
      branches = StableHash()
      isConditional = false
    case .row:
      place = place.mixed(step.code)
      isConditional = true
    case .branch:
      branches = branches.mixed(step.code)
      isConditional = true
    case .implicitStack:
      isImplicit = true
    default:
      break
    }
  }

  private mutating func move(by code: Int) {
    place = place.mixed(code)
    template = template.mixed(code)
  }
}
