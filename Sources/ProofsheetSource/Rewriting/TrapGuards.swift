import ProofsheetSupport
import SwiftSyntax

/// Disarms the traps on lines where a preview crashed after it was given a blank value. Each reports a gap where it would
/// have crashed, and changes nothing anywhere else.
enum TrapGuards {
  private static let standIn = "_standIn(\"This crashes after an earlier gap, so a blank value is used.\")"

  static func add(onLines lines: Set<Int>, of file: ParsedFile, to edits: inout Edits) {
    guard !lines.isEmpty else { return }
    let converter = SourceLocationConverter(fileName: "", tree: file.tree)
    for token in file.tree.tokens(viewMode: .sourceAccurate)
    where lines.contains(token.startLocation(converter: converter).line) {
      guard let parent = token.parent else { continue }
      if let unwrap = parent.as(ForceUnwrapExprSyntax.self), !unwrap.isAssignedTo {
        edits.replace(token, with: "")
        edits.wrap(unwrap, in: "(", " ?? \(standIn))")
      } else if let attempt = parent.as(TryExprSyntax.self), token.tokenKind == .exclamationMark {
        edits.replace(token, with: "?")
        edits.wrap(attempt, in: "((", ") ?? \(standIn))")
      } else if let call = parent.parent?.as(FunctionCallExprSyntax.self), parent.is(DeclReferenceExprSyntax.self),
        let text = replacement(for: call, named: token.text)
      {
        edits.replace(call, with: text)
      }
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
    let scope = call.lineage.first {
      $0.is(ClosureExprSyntax.self) || $0.is(InitializerDeclSyntax.self) || $0.is(MemberBlockSyntax.self)
    }
    guard let initializer = scope?.as(InitializerDeclSyntax.self) else { return "return \(standIn)" }
    guard initializer.hasModifier("convenience") else { return "self = \(standIn); return" }
    let type = initializer.lineage.lazy.compactMap { $0.as(ExtensionDeclSyntax.self) }.first
    return type?.extendedType.path == ["UIColor"] ? "self.init(\(standIn) as Color); return" : nil
  }
}

extension ForceUnwrapExprSyntax {
  /// Whether its chain stands before an assignment, where a value cannot.
  fileprivate var isAssignedTo: Bool {
    ExprSyntax(self).chainTop.lastToken(viewMode: .sourceAccurate)?.nextToken(viewMode: .sourceAccurate)?.tokenKind
      == .equal
  }
}
