import ProofsheetDrawing
import SwiftSyntax

/// A piece of code that is left out because it needs a framework that is not here. A model often has one method or
/// property that talks to the system, which no preview calls.
struct Omission {
  let node: Syntax
  private let replacement: String

  /// Callers whose closures run as actions, and so make no view.
  private static let actionTakers: Set<String> = [
    "Task", "task", "async", "asyncAfter", "refreshable", "withAnimation",
  ]

  /// The smallest piece around `position` that can go. In an input, that is only code which draws nothing.
  init?(at position: AbsolutePosition, in file: ParsedFile, isInput: Bool) {
    guard let token = file.tree.token(at: position) else { return nil }
    let pieces = sequence(first: Syntax(token), next: \.parent).lazy.compactMap { node in
      Self.replacement(for: node, in: file, isInput: isInput).map { (node, $0) }
    }
    guard let piece = pieces.first(where: { _ in true }) else { return nil }
    (node, replacement) = piece
  }

  /// Nil if the node cannot go on its own.
  private static func replacement(for node: Syntax, in file: ParsedFile, isInput: Bool) -> String? {
    let (function, owner) = (node.parent?.as(FunctionDeclSyntax.self), node.parent?.parent?.parent)
    if node.is(CodeBlockSyntax.self) && function != nil || node.is(AccessorBlockSyntax.self) {
      let type =
        function?.signature.returnClause?.type ?? node.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
      guard !isInput || function != nil && type?.trimmedDescription != "some View" else { return nil }
      let isObserver = function == nil && node.trimmedDescription.contains(/\b(did|will)Set\b/)
      return isObserver ? "" : "{ \(standIn(for: type?.trimmedDescription, file: file.source.baseName)) }"
    }
    if let item = node.as(CodeBlockItemSyntax.self) {
      if let closure = node.parent?.parent?.as(ClosureExprSyntax.self), isAction(closure) { return "()" }
      if owner?.is(InitializerDeclSyntax.self) == true || owner?.is(DeinitializerDeclSyntax.self) == true { return "" }
      // A call before a function's result, such as one that logs, can go and leave the result.
      let isAside =
        item.item.is(FunctionCallExprSyntax.self)
        && node.parent?.as(CodeBlockItemListSyntax.self)?.last?.item.is(ReturnStmtSyntax.self) == true
      if isAside { return "" }
    }
    // What extends or subclasses UIKit's classes never draws.
    let type = node.is(MemberBlockItemSyntax.self) ? owner?.asProtocol((any DeclGroupSyntax).self) : nil
    if type?.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription.hasPrefix("UI") == true
      || type?.is(ClassDeclSyntax.self) == true && type?.inherits(where: { $0.hasPrefix("UI") }) == true
    {
      return ""
    }
    let isWhole =
      type != nil || node.is(AttributeSyntax.self) || node.is(InheritedTypeSyntax.self)
      || file.units.contains { $0.node == node }
    return isWhole && !isInput ? "" : nil
  }

  private static func isAction(_ closure: ClosureExprSyntax) -> Bool {
    if let label = closure.parent?.as(LabeledExprSyntax.self)?.label?.text {
      return label == "action" || label == "perform"
    }
    guard let call = closure.parent?.as(FunctionCallExprSyntax.self),
      let name = call.calledExpression.lastToken(viewMode: .sourceAccurate)?.text
    else { return false }
    return actionTakers.contains(name) || name.wholeMatch(of: /on[A-Z]\w+/) != nil
      || name == "Button" && !call.arguments.contains { $0.label?.text == "action" }
  }

  /// An empty result where the type has one.
  private static func standIn(for type: String?, file: String) -> String {
    guard let type else { return "" }
    if type == "some View" || type == "Image" {
      return "\(type == "Image" ? type : "_OmittedView")(\(String(reflecting: file)))"
    }
    if type.hasSuffix("?"), !type.contains("->") { return "nil" }
    if type.hasPrefix("[") || type == "Bool" { return ".init()" }
    return
      "fatalError(\(String(reflecting: "Code in \(file).swift was left out, because it needs a framework that Proofsheet lacks")))"
  }

  /// A list of inherited types is written anew, since its commas and its colon go with what is left out.
  static func apply(_ omissions: [Omission], to edits: inout Edits) {
    for omission in omissions {
      guard let clause = omission.node.parent?.parent?.as(InheritanceClauseSyntax.self) else {
        edits.blank(omission.node, leaving: omission.replacement)
        continue
      }
      let kept = clause.inheritedTypes.filter { type in !omissions.contains { $0.node == Syntax(type) } }.map(
        \.type.trimmedDescription)
      edits.blank(clause, leaving: kept.isEmpty ? "" : ": " + kept.joined(separator: ", "))
    }
  }
}

/// Where an omission was found, in a form that can be kept between runs. It lapses when the file changes.
struct OmissionSite: Hashable, Codable {
  var source: SourceLine
  var column: Int
  var content: StableHash
  var cause: String

  func omission(in file: ParsedFile, isInput: Bool) -> Omission? {
    guard source.file == file.source.path, content == StableHash(file.source.text.utf8) else { return nil }
    let position = SourceLocationConverter(fileName: source.file, tree: file.tree).position(
      ofLine: source.line, column: column)
    return Omission(at: position, in: file, isInput: isInput)
  }
}
