import ProofsheetDrawing
import SwiftSyntax

/// A piece of code that is left out because it needs a framework that is not here. A model often has one method or
/// property that talks to the system, which no preview calls.
struct Omission {
  let node: Syntax
  private let replacement: String

  /// The smallest piece around `position` that can go. In an input, only the body of a function that makes no view can.
  init?(at position: AbsolutePosition, in file: ParsedFile, isInput: Bool) {
    guard let token = file.tree.token(at: position) else { return nil }
    for node in sequence(first: Syntax(token), next: \.parent) {
      let function = node.parent?.as(FunctionDeclSyntax.self)
      let type =
        function?.signature.returnClause?.type ?? node.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
      let makesView = type?.trimmedDescription == "some View"
      if node.is(CodeBlockSyntax.self) && function != nil || node.is(AccessorBlockSyntax.self),
        !(isInput && (makesView || function == nil))
      {
        let isObserver = function == nil && node.trimmedDescription.contains(/\b(did|will)Set\b/)
        (self.node, replacement) = (
          node, isObserver ? "" : "{ \(Self.standIn(for: type?.trimmedDescription, file: file.source.baseName)) }"
        )
        return
      }
      let owner = node.parent?.parent?.parent
      let isStatementOfInitializer =
        node.is(CodeBlockItemSyntax.self)
        && (owner?.is(InitializerDeclSyntax.self) == true || owner?.is(DeinitializerDeclSyntax.self) == true)
      // What extends UIKit's classes never draws, so it can go from an input too.
      if isInput,
        !(node.is(MemberBlockItemSyntax.self)
          && owner?.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription.hasPrefix("UI") == true)
      {
        guard isStatementOfInitializer, node.trimmedDescription.hasPrefix("UI") else { continue }
      } else if let inherited = node.as(InheritedTypeSyntax.self) {
        (self.node, replacement) = (Syntax(inherited.type), "_Omitted")
        return
      } else if !(isStatementOfInitializer || node.is(AttributeSyntax.self) || node.is(MemberBlockItemSyntax.self)
        || file.units.contains { $0.node == node })
      {
        continue
      }
      (self.node, replacement) = (node, "")
      return
    }
    return nil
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

  func apply(to edits: inout Edits) { edits.blank(node, leaving: replacement) }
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
