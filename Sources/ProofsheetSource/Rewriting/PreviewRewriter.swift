import SwiftSyntax

/// Turns a file's previews into functions that the command can call. Doing so here and not in a macro saves starting
/// the plugin and checking each body twice, and errors stay on the user's own lines.
enum PreviewRewriter {
  static func rewrite(_ previews: [PreviewSite.Found], in file: ParsedFile, edits: inout Edits) {
    for preview in previews {
      let declaration = file.declarations[preview.declaration]
      let head = "@MainActor @_cdecl(\"\(preview.site.symbol)\") public func \(preview.site.symbol)()"
      if let macro = declaration.content.asMacro {
        rewrite(macro, head: head, edits: &edits)
      } else {
        // A provider may be nested, and the function must be at the top level.
        let type = declaration.path.joined(separator: ".")
        let function = "\(head) { _declarePreviews(of: \(type).self) }"
        edits.insert("; " + function, after: file.outermost(around: declaration).content)
      }
    }
  }

  private static func rewrite(_ macro: some FreestandingMacroExpansionSyntax, head: String, edits: inout Edits) {
    let closure = macro.trailingClosure
    let statements = Array(closure?.statements ?? [])
    let variables = statements.filter { $0.item.hasAttribute("Previewable") }
    // With a `return`, the body is no builder, and the compiler must not try it as one: that would hide the real errors.
    let returns = closure?.tokens(viewMode: .sourceAccurate).contains(where: \.isReturnOfPreview) == true
    let isPlainBody = returns && variables.isEmpty && macro.additionalTrailingClosures.isEmpty
    let function = macro.hasPreviewArguments ? "_Varying" : isPlainBody ? "_preview" : "_Preview"
    let start = macro.pound.offsets.lowerBound
    let attributes = macro.offsets.lowerBound..<start
    if !attributes.isEmpty { edits.replace(attributes, with: "") }
    edits.replace(start..<macro.macroName.offsets.upperBound, with: "\(head) { \(function)")
    edits.insert(" }", after: macro)
    if let closure { makeView(of: closure, withProperties: variables, edits: &edits) }
  }

  /// `@Previewable` variables become properties of a view around the rest of the body.
  private static func makeView(
    of closure: ClosureExprSyntax, withProperties variables: [CodeBlockItemSyntax], edits: inout Edits
  ) {
    guard let last = variables.last else { return }
    // The struct cannot capture a preview's argument, so there the variables are bound in another way.
    guard closure.signature == nil else { return bind(variables, in: closure, edits: &edits) }
    edits.insert(" struct __Previewable: View {", after: closure.leftBrace)
    let attributes = variables.flatMap { $0.item.as(VariableDeclSyntax.self)?.attributes ?? [] }
    for attribute in attributes where attribute.trimmedDescription == "@Previewable" { edits.remove(attribute) }
    let separator = last.semicolon == nil ? ";" : ""
    edits.insert("\(separator) var body: some View {", after: last)
    edits.insert("} }; return __Previewable() ", before: closure.rightBrace)
  }

  /// Each `@Previewable @State var x = value` becomes a view that owns the state and hands its binding to what follows.
  private static func bind(_ variables: [CodeBlockItemSyntax], in closure: ClosureExprSyntax, edits: inout Edits) {
    for variable in variables {
      guard let binding = variable.item.as(VariableDeclSyntax.self)?.bindings.first else { continue }
      let type = binding.typeAnnotation.map { " as \($0.type.trimmed)" } ?? ""
      let value = binding.initializer?.value.trimmedDescription ?? "nil"
      edits.replace(variable, with: "_PreviewState((\(value))\(type)) { $\(binding.pattern.trimmed) in")
      edits.insert("} ", before: closure.rightBrace)
    }
  }
}

extension TokenSyntax {
  /// A `return` whose nearest closure is a macro's.
  fileprivate var isReturnOfPreview: Bool {
    guard tokenKind == .keyword(.return) else { return false }
    return innermost(.closureExpr, .functionDecl, .accessorBlock)?.parent?.isPreviewMacro == true
  }
}
