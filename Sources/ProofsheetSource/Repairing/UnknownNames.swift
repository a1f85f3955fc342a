import SwiftSyntax

/// Finds the types and modifiers that exist nowhere, before the compiler is asked. It would report only the first in each
/// closure, and can take minutes to do so.
final class UnknownNames: SyntaxVisitor {
  /// A name, and the error that the compiler would give for it.
  struct Finding {
    var token: TokenSyntax
    var fault: Fault
  }

  private let excerpt: Excerpt
  private let names: KnownNames
  private var found: [Finding] = []
  /// Parameters and local variables, which no scan lists.
  private var locals: Set<String> = ["Self", "Any", "AnyObject", "Type", "Protocol", "CodingKeys"]

  static func findings(in excerpt: Excerpt, names: KnownNames) -> [Finding] {
    let visitor = UnknownNames(excerpt, names: names)
    visitor.walk(excerpt.tree)
    return visitor.found.filter { !visitor.locals.contains($0.token.name) }
  }

  private init(_ excerpt: Excerpt, names: KnownNames) {
    self.excerpt = excerpt
    self.names = names
    super.init(viewMode: .sourceAccurate)
  }

  private func enter(_ node: some SyntaxProtocol) -> SyntaxVisitorContinueKind {
    excerpt.removed.contains(node.id) ? .skipChildren : .visitChildren
  }

  override func visit(_ node: CodeBlockItemSyntax) -> SyntaxVisitorContinueKind { enter(node) }
  override func visit(_ node: CodeBlockItemListSyntax) -> SyntaxVisitorContinueKind { enter(node) }
  override func visit(_ node: MemberBlockItemSyntax) -> SyntaxVisitorContinueKind { enter(node) }
  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    node.attributeName.trimmedDescription == "available" ? .skipChildren : enter(node)
  }

  override func visit(_ node: IfConfigClauseSyntax) -> SyntaxVisitorContinueKind {
    if !excerpt.removed.contains(node.id), let elements = node.elements { walk(elements) }
    return .skipChildren
  }

  override func visitPost(_ node: FunctionParameterSyntax) { locals.insert(node.localName.name) }
  override func visitPost(_ node: ClosureShorthandParameterSyntax) { locals.insert(node.name.name) }
  override func visitPost(_ node: ClosureParameterSyntax) { locals.insert((node.secondName ?? node.firstName).name) }
  override func visitPost(_ node: IdentifierPatternSyntax) { locals.insert(node.identifier.name) }

  override func visitPost(_ node: IdentifierTypeSyntax) {
    noteType(node.name, isQualifier: node.parent?.is(MemberTypeSyntax.self) == true, as: "cannot find type")
  }

  override func visitPost(_ node: DeclReferenceExprSyntax) {
    if node.followsDot {
      noteModifier(node)
    } else {
      noteType(node.baseName, isQualifier: node.parent?.is(MemberAccessExprSyntax.self) == true, as: "cannot find")
    }
  }

  /// Only a modifier that follows a call counts, since the type of anything else is too uncertain.
  private func noteModifier(_ node: DeclReferenceExprSyntax) {
    let name = node.baseName.name
    guard !names.exists(name), let access = node.parent?.as(MemberAccessExprSyntax.self) else { return }
    guard access.base?.is(FunctionCallExprSyntax.self) == true else { return }
    guard access.parent?.as(FunctionCallExprSyntax.self)?.isViewModifier == true else { return }
    note(node.baseName, "value of type 'some View' has no member '\(name)'")
  }

  /// A name in capitals alone may be C's, and a qualifier may be a module.
  private func noteType(_ token: TokenSyntax, isQualifier: Bool, as head: String) {
    let name = token.name
    guard name.isCapitalized, name.contains(where: \.isLowercase), !names.exists(name) else { return }
    if isQualifier, names.modules.contains(name) { return }
    note(token, "\(head) '\(name)' in scope")
  }

  private func note(_ token: TokenSyntax, _ message: String) {
    guard !excerpt.edits.replaces(token.offsets) else { return }
    found.append(Finding(token: token, fault: Fault(offset: token.offsets.lowerBound, message: message)))
  }
}
