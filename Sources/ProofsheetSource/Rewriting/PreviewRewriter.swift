import Foundation
import ProofsheetDrawing
import SwiftParser
import SwiftSyntax

/// A `#Preview` or a provider in the source, and the C symbol through which the compiled library declares it.
package struct PreviewSite: Codable, Equatable, Sendable {
  package var symbol: String
  package var source: SourceLine
  package var fallbackName: String
}

/// Turns a file's previews into functions that the command can call. Doing so here and not in a macro saves starting
/// the plugin and checking each body twice, and errors stay on the user's own lines.
struct PreviewRewriter {
  let file: SourceFile
  private let converter: SourceLocationConverter
  private(set) var edits: Edits
  private(set) var sites: [PreviewSite] = []

  init(_ file: SourceFile, tree: SourceFileSyntax, edits: Edits) {
    self.edits = edits
    (self.file, converter) = (file, SourceLocationConverter(fileName: file.path, tree: tree))
    visit(tree.statements)
  }

  static func directive(path: String, line: Int) -> String {
    "#sourceLocation(file: \(String(reflecting: path)), line: \(line))\n"
  }

  /// Previews in every arm of an `#if` are rewritten; those of inactive arms are then not in the library.
  private mutating func visit(_ statements: CodeBlockItemListSyntax) {
    for item in statements.map(\.item) {
      if let clauses = item.as(IfConfigDeclSyntax.self)?.clauses {
        for case .statements(let inner)? in clauses.map(\.elements) { visit(inner) }
      } else if let macro = item.asProtocol((any FreestandingMacroExpansionSyntax).self),
        macro.macroName.text == "Preview"
      {
        rewrite(macro)
      } else if let type = item.asProtocol((any DeclGroupSyntax).self) {
        for (name, node) in Self.providers(in: type, prefix: "") {
          edits.insert(
            "; \(function(for: node)) { _declarePreviews(of: \(name).self) }", at: item.endPositionBeforeTrailingTrivia)
        }
      }
    }
  }

  private static func providers(in type: some DeclGroupSyntax, prefix: String) -> [(String, Syntax)] {
    guard
      let own = type.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
        ?? type.asProtocol((any NamedDeclSyntax).self)?.name.text,
      !type.is(ProtocolDeclSyntax.self)
    else { return [] }
    let isProvider =
      type.inheritanceClause?.inheritedTypes.contains {
        $0.type.trimmedDescription.split(separator: ".").last == "PreviewProvider"
      } == true
    let nested = type.memberBlock.members.compactMap { $0.decl.asProtocol((any DeclGroupSyntax).self) }.flatMap {
      providers(in: $0, prefix: "\(prefix)\(own).")
    }
    return (isProvider ? [(prefix + own, Syntax(type))] : []) + nested
  }

  /// Records a site, and returns the head of its function.
  private mutating func function(for node: some SyntaxProtocol) -> String {
    let symbol = "proofsheet_preview_\(StableHash(file.path.utf8).hex)_\(sites.count)"
    sites.append(
      PreviewSite(
        symbol: symbol, source: SourceLine(file: file.path, line: node.startLocation(converter: converter).line),
        fallbackName: file.baseName))
    return "@MainActor @_cdecl(\"\(symbol)\") public func \(symbol)()"
  }

  /// Inserts code, and then puts the compiler's count of lines and columns back.
  private mutating func insert(_ code: String, at position: AbsolutePosition) {
    let location = converter.location(for: position)
    edits.insert(
      "\(code)\n" + Self.directive(path: file.path, line: location.line)
        + String(repeating: " ", count: location.column - 1), at: position)
  }

  private mutating func rewrite(_ macro: some FreestandingMacroExpansionSyntax) {
    insert(function(for: macro.pound) + " {", at: macro.pound.positionAfterSkippingLeadingTrivia)
    // With a `return`, the body is no builder, and the compiler must not try it as one: that would hide the real errors.
    let returns =
      macro.trailingClosure?.statements.contains {
        $0.tokens(viewMode: .sourceAccurate).contains(where: \.isReturnOfPreview)
      } == true
    let isPlain = returns && macro.trailingClosure?.description.contains("@Previewable") == false
    edits.replace(
      macro.pound.positionAfterSkippingLeadingTrivia..<macro.macroName.endPositionBeforeTrailingTrivia,
      with: isPlain ? "_preview" : "_Preview")
    if let closure = macro.trailingClosure { wrapPreviewables(in: closure) }
    edits.insert(" }", at: macro.endPositionBeforeTrailingTrivia)
  }

  /// `@Previewable` variables become properties of a view around the rest of the body.
  private mutating func wrapPreviewables(in closure: ClosureExprSyntax) {
    let marked = closure.statements.compactMap { statement in
      statement.item.as(VariableDeclSyntax.self)?.attributes.first { $0.trimmedDescription == "@Previewable" }.map {
        (statement, $0)
      }
    }
    guard let last = marked.last?.0 else { return }
    insert(" struct __Previewable: View {", at: closure.leftBrace.endPositionBeforeTrailingTrivia)
    for (_, attribute) in marked { edits.blank(attribute) }
    insert("\nvar body: some View {", at: last.endPositionBeforeTrailingTrivia)
    edits.insert("} }; return __Previewable() ", at: closure.rightBrace.positionAfterSkippingLeadingTrivia)
  }
}

extension TokenSyntax {
  /// A `return` whose nearest closure is a macro's.
  fileprivate var isReturnOfPreview: Bool {
    guard tokenKind == .keyword(.return) else { return false }
    let scope = lineage.first {
      $0.is(ClosureExprSyntax.self) || $0.is(FunctionDeclSyntax.self) || $0.is(AccessorBlockSyntax.self)
    }
    return scope?.parent?.asProtocol((any FreestandingMacroExpansionSyntax).self) != nil
  }
}
