import SwiftSyntax

/// A node that has an error inside it. Each extension offers the repairs for one kind of node.
struct RepairSite {
  let node: Syntax
  /// Where the error is.
  let token: TokenSyntax
  let fault: Fault
  let cause: Cause
  let names: KnownNames
  /// What has been done to the file before any repair.
  let planned: Edits

  func isCompiled(_ node: some SyntaxProtocol) -> Bool { !planned.replaces(node.offsets) }

  /// What can be done to this node, the least drastic first.
  var repairs: [Repair] {
    let ofCode = conversionRepairs + viewRepairs + valueRepairs + statementRepairs + bodyRepairs
    var ofDeclarations = typeRepairs + declarationRepairs
    for index in ofDeclarations.indices { ofDeclarations[index].isOfDeclaration = true }
    return ofCode + ofDeclarations
  }

  /// `outcome` ends the sentence that the cause begins. `replaced` is the code whose `$0` the gap must carry on.
  func gap(_ outcome: String = "the code is left out", for replaced: [Syntax] = []) -> Gap {
    var gap = Gap(message: "\(cause.text), so \(outcome).", label: cause.name)
    gap.shorthandParameters = Set(replaced.flatMap(\.outerShorthandParameters)).sorted()
    // Other modules get a default value from a text whose lines have moved.
    if node.innermost(.functionParameter) != nil {
      gap.line = node.startLocation(converter: SourceLocationConverter(fileName: "", tree: node.root)).line
    }
    return gap
  }

  func standIn(for replaced: some SyntaxProtocol) -> String { gap(for: [Syntax(replaced)]).standIn }
}
