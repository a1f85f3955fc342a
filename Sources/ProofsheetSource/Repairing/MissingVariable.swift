import SwiftSyntax

/// A property, a parameter or a local variable whose type is missing.
struct MissingVariable {
  private let name: TokenSyntax
  /// The code that sees it.
  private let scope: Syntax
  private let isProperty: Bool
  private let cause: Cause

  /// Nil unless the node is a binding of one name, or a function's parameter.
  init?(_ node: Syntax, cause: Cause) {
    let name: TokenSyntax?
    let scope: Syntax?
    if let parameter = node.as(FunctionParameterSyntax.self) {
      name = parameter.localName
      scope = node.lineage.first { $0.is(DeclSyntax.self) }
    } else {
      name = node.as(PatternBindingSyntax.self)?.pattern.as(IdentifierPatternSyntax.self)?.identifier
      scope = node.innermost(.codeBlockItemList, .memberBlockItemList)
    }
    guard let name, let scope else { return nil }
    self.name = name
    self.scope = scope
    self.cause = cause
    isProperty = scope.is(MemberBlockItemListSyntax.self)
  }

  /// A fault for each member of it that the code around it names. None if another variable there has its name.
  var memberUses: [Fault] {
    let namesakes = scope.tokens(viewMode: .sourceAccurate).filter { $0.name == name.name && $0 != name }
    return namesakes.compactMap { token in
      guard let use = use(at: token, among: namesakes), let member = Self.member(of: use) else { return nil }
      guard !Self.mayExist(member) else { return nil }
      return Fault(
        offset: token.offsets.lowerBound, message: "cannot find '\(name.name)' in scope", foreseenCause: cause)
    }
  }

  /// The expression, `name` or `self.name`, if a token surely means this variable.
  private func use(at token: TokenSyntax, among namesakes: [TokenSyntax]) -> Syntax? {
    guard let reference = token.parent?.as(DeclReferenceExprSyntax.self) else { return nil }
    guard reference.followsDot else { return isHidden(at: token, among: namesakes) ? nil : Syntax(reference) }
    guard isProperty, let access = reference.parent?.as(MemberAccessExprSyntax.self) else { return nil }
    return access.base?.trimmedDescription == "self" ? Syntax(access) : nil
  }

  /// The member that follows a value, with or without a `?` or a `!` between them.
  private static func member(of value: Syntax) -> MemberAccessExprSyntax? {
    let isUnwrapped = [.optionalChainingExpr, .forceUnwrapExpr].contains(value.parent?.kind)
    let base = isUnwrapped ? value.parent : value
    guard let member = base?.parent?.as(MemberAccessExprSyntax.self) else { return nil }
    return member.base.map(Syntax.init) == base ? member : nil
  }

  /// A missing type is a view, and an optional has members of its own.
  private static func mayExist(_ member: MemberAccessExprSyntax) -> Bool {
    member.parent?.as(FunctionCallExprSyntax.self)?.isPlacingModifier == true
      || ["map", "flatMap", "id"].contains(member.declName.baseName.text)
  }

  /// Whether a use may mean a variable of the same name that is declared nearer to it, or comes before this one is.
  private func isHidden(at use: TokenSyntax, among namesakes: [TokenSyntax]) -> Bool {
    if !isProperty, use.position < name.position { return true }
    let declaring: [SyntaxKind?] = [
      .identifierPattern, .functionParameter, .closureShorthandParameter, .closureParameter,
    ]
    return namesakes.contains { other in
      guard declaring.contains(other.parent?.kind) else { return false }
      let region = other.innermost(
        .closureExpr, .functionDecl, .initializerDecl, .codeBlockItemList, .memberBlockItemList)
      return region?.offsets.encloses(use.offsets) == true
    }
  }
}
