import SwiftSyntax

/// One way to get past an error.
struct Repair {
  /// Tells it from the other repairs of a file.
  struct Key: Hashable {
    var range: Range<Int>
    var method: String
  }

  var key: Key
  var edits = Edits()
  var leavesOutCode = true
  /// Such a repair is needed whatever else is wrong nearby.
  var isOfDeclaration = false
  /// The variable that is of a missing type after it.
  var missingVariable: MissingVariable?
}

/// Why code is left out.
struct Cause {
  /// The start of a sentence.
  var text: String
  /// The name that is missing, if that is why.
  var name: String?
}

/// A node that has an error inside it.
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
    let ofDeclarations = (typeRepairs + declarationRepairs).map { repair in
      var repair = repair
      repair.isOfDeclaration = true
      return repair
    }
    return conversionRepairs + viewRepairs + valueRepairs + statementRepairs + bodyRepairs + ofDeclarations
  }

  func replacing(_ target: some SyntaxProtocol, with text: String, method: String = "replace") -> Repair {
    replacing(target.offsets, with: text, method: method)
  }

  func replacing(_ range: Range<Int>, with text: String, method: String = "replace") -> Repair {
    var repair = Repair(key: Repair.Key(range: range, method: method))
    repair.edits.replace(range, with: text)
    return repair
  }

  /// The arguments of a function that reports the gap. `replaced` is the code whose `$0` they must carry on.
  func arguments(_ outcome: String = "the code is left out", for replaced: [Syntax] = []) -> String {
    var arguments = [String(reflecting: "\(cause.text), so \(outcome).")]
    if let name = cause.name { arguments.append("label: \(String(reflecting: name))") }
    let parameters = Set(replaced.flatMap(\.outerShorthandParameters)).sorted()
    if !parameters.isEmpty { arguments.append("using: " + parameters.joined(separator: ", ")) }
    // Other modules get a default value from a text whose lines have moved.
    if node.lineage.contains(where: { $0.is(FunctionParameterSyntax.self) }) {
      arguments.append(
        "line: \(node.startLocation(converter: SourceLocationConverter(fileName: "", tree: node.root)).line)")
    }
    return "(\(arguments.joined(separator: ", ")))"
  }

  /// A view, a statement or a value, as its place demands.
  func standIn(for replaced: some SyntaxProtocol) -> String { "_standIn" + arguments(for: [Syntax(replaced)]) }

  /// The type that stands for a missing one.
  static func missingType(_ name: String?) -> String {
    guard let name, name.isCapitalized, name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }) else {
      return "_Missing<Void>"
    }
    return "_Missing<(\(name): (), ())>"
  }
}
