import SwiftSyntax

/// Turns a file's previews into functions that the command can call. Doing so here and not in a macro saves starting
/// the plugin and checking each body twice, and errors stay on the user's own lines.
enum PreviewRewriter {
  static func rewrite(_ previews: [PreviewSite.Found], in file: ParsedFile, edits: inout Edits) {
    for preview in previews {
      let declaration = file.declarations[preview.declaration]
      let head = "@MainActor @_cdecl(\"\(preview.site.symbol)\") public func \(preview.site.symbol)()"
      if let macro = declaration.content.asProtocol((any FreestandingMacroExpansionSyntax).self) {
        rewrite(macro, head: head, edits: &edits)
      } else {
        let outermost = sequence(first: declaration) { $0.parent.map { file.declarations[$0] } }.map(\.content).last
        let type = declaration.path.joined(separator: ".")
        edits.wrap(outermost ?? declaration.content, in: "", "; \(head) { _declarePreviews(of: \(type).self) }")
      }
    }
  }

  private static func rewrite(_ macro: some FreestandingMacroExpansionSyntax, head: String, edits: inout Edits) {
    let closure = macro.trailingClosure
    let variables = closure?.statements.filter { $0.item.hasAttribute("Previewable") } ?? []
    // With a `return`, the body is no builder, and the compiler must not try it as one: that would hide the real errors.
    let returns = closure?.tokens(viewMode: .sourceAccurate).contains(where: \.isReturnOfPreview) == true
    let name = returns && variables.isEmpty ? "_preview" : "_Preview"
    let start = macro.pound.offsets.lowerBound
    if macro.offsets.lowerBound < start { edits.replace(macro.offsets.lowerBound..<start, with: "") }
    edits.replace(start..<macro.macroName.offsets.upperBound, with: "\(head) { \(name)")
    edits.wrap(macro, in: "", " }")

    // `@Previewable` variables become properties of a view around the rest of the body.
    guard let closure, let last = variables.last else { return }
    edits.wrap(closure.leftBrace, in: "", " struct __Previewable: View {")
    for attribute in variables.flatMap({ $0.item.as(VariableDeclSyntax.self)?.attributes ?? [] })
    where attribute.trimmedDescription == "@Previewable" { edits.replace(attribute, with: "") }
    edits.wrap(last, in: "", "\(last.semicolon == nil ? ";" : "") var body: some View {")
    edits.wrap(closure.rightBrace, in: "} }; return __Previewable() ", "")
  }
}

extension TokenSyntax {
  /// A `return` whose nearest closure is a macro's.
  fileprivate var isReturnOfPreview: Bool {
    guard tokenKind == .keyword(.return) else { return false }
    let scope = lineage.first {
      $0.is(ClosureExprSyntax.self) || $0.is(FunctionDeclSyntax.self) || $0.is(AccessorBlockSyntax.self)
    }
    return scope?.parent?.isPreviewMacro == true
  }
}
