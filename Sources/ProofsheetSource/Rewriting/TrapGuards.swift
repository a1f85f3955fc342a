import ProofsheetSupport
import SwiftSyntax

/// Disarms the traps on lines where a preview crashed after it was given a blank value. Each reports a gap where it would
/// have crashed, and changes nothing anywhere else.
enum TrapGuards {
  private static let standIn = Gap(message: "This crashes after an earlier gap, so a blank value is used.").standIn

  static func add(onLines lines: Set<Int>, of file: ParsedFile, to edits: inout Edits) {
    guard !lines.isEmpty else { return }
    let converter = SourceLocationConverter(fileName: "", tree: file.tree)
    for token in file.tree.tokens(viewMode: .sourceAccurate) {
      if lines.contains(token.startLocation(converter: converter).line) { disarm(token, edits: &edits) }
    }
  }

  /// A trap is the `!` of an unwrapping or of a `try`, or the name of a function that stops the program.
  private static func disarm(_ token: TokenSyntax, edits: inout Edits) {
    switch token.parent?.as(SyntaxEnum.self) {
    case .forceUnwrapExpr(let unwrap) where !unwrap.isAssignedTo:
      edits.remove(token)
      edits.wrap(unwrap, in: "(", " ?? \(standIn))")
    case .tryExpr(let attempt) where token.tokenKind == .exclamationMark:
      edits.replace(token, with: "?")
      edits.wrap(attempt, in: "((", ") ?? \(standIn))")
    case .declReferenceExpr(let callee):
      guard let call = callee.parent?.as(FunctionCallExprSyntax.self) else { return }
      if let text = replacement(for: call, named: token.text) { edits.replace(call, with: text) }
    default: break
    }
  }

  private static func replacement(for call: FunctionCallExprSyntax, named name: String) -> String? {
    switch name {
    case "assert", "precondition": call.arguments.first.map { "if !(\($0.expression.trimmed)) { \(standIn) }" }
    case "assertionFailure": standIn
    case "fatalError", "preconditionFailure": exit(from: call)
    default: nil
    }
  }

  /// An object cannot be replaced in its own initialiser, so it gets the plainest one that UIKit's colours have.
  private static func exit(from call: FunctionCallExprSyntax) -> String? {
    let scope = call.innermost(.closureExpr, .initializerDecl, .memberBlock)
    guard let initializer = scope?.as(InitializerDeclSyntax.self) else { return "return \(standIn)" }
    guard initializer.hasModifier("convenience") else { return "self = \(standIn); return" }
    let type = initializer.innermost(.extensionDecl)?.as(ExtensionDeclSyntax.self)
    return type?.extendedType.path == ["UIColor"] ? "self.init(\(standIn) as Color); return" : nil
  }
}

extension ForceUnwrapExprSyntax {
  /// Whether its chain stands before an assignment, where a value cannot.
  fileprivate var isAssignedTo: Bool {
    let end = ExprSyntax(self).chainTop.lastToken(viewMode: .sourceAccurate)
    return end?.nextToken(viewMode: .sourceAccurate)?.tokenKind == .equal
  }
}
