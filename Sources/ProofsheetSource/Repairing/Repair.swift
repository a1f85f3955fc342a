import SwiftSyntax

/// One way to get past an error.
struct Repair {
  /// Tells apart the repairs that may be tried on one piece of code.
  enum Method: Hashable {
    case replace, remove
    case convertString, typedStandIn
    case replaceStatement, replaceCondition, addDefaultCase, stopInitializer
    case skipOwnModifier, dropArgument, dropAllArguments, unwrapContent, isolateViews
    case addOverride, replaceWrapper
    case addWitness(protocol: String)
  }

  /// Tells it from the other repairs of a file, so that none is tried twice.
  struct Key: Hashable {
    var range: Range<Int>
    var method: Method
  }

  let key: Key
  var edits = Edits()
  /// Such a repair is needed whatever else is wrong nearby.
  var isOfDeclaration = false
  /// The variable that is of a missing type after it.
  var missingVariable: MissingVariable?

  var range: Range<Int> { key.range }
  var leavesOutCode: Bool { key.method != .convertString && key.method != .isolateViews }

  /// Without any edits yet.
  init(of node: some SyntaxProtocol, method: Method) { key = Key(range: node.offsets, method: method) }

  init(replacing range: Range<Int>, with text: String, method: Method = .replace) {
    key = Key(range: range, method: method)
    edits.replace(range, with: text)
  }

  init(replacing node: some SyntaxProtocol, with text: String, method: Method = .replace) {
    self.init(replacing: node.offsets, with: text, method: method)
  }
}
