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
    let parameter = node.as(FunctionParameterSyntax.self)
    let bound = node.as(PatternBindingSyntax.self)?.pattern.as(IdentifierPatternSyntax.self)?.identifier
    let scope = node.lineage.first {
      parameter == nil ? [.codeBlockItemList, .memberBlockItemList].contains($0.kind) : $0.is(DeclSyntax.self)
    }
    guard let name = parameter.map({ $0.secondName ?? $0.firstName }) ?? bound, let scope else { return nil }
    self.name = name
    self.scope = scope
    self.cause = cause
    isProperty = scope.is(MemberBlockItemListSyntax.self)
  }

  /// A fault for each member of it that the code around it names. None if another variable there has its name.
  var memberUses: [Fault] {
    let tokens = scope.tokens(viewMode: .sourceAccurate).filter { $0.name == name.name && $0 != name }
    return tokens.compactMap { token in
      guard let reference = token.parent?.as(DeclReferenceExprSyntax.self) else { return nil }
      let access = reference.followsDot ? reference.parent?.as(MemberAccessExprSyntax.self) : nil
      let isOwn =
        reference.followsDot
        ? isProperty && access?.base?.trimmedDescription == "self" : !isHidden(at: token, among: tokens)
      let value = access.map(ExprSyntax.init) ?? ExprSyntax(reference)
      let unwrapped =
        [.optionalChainingExpr, .forceUnwrapExpr].contains(value.parent?.kind) ? value.parent : Syntax(value)
      guard isOwn, let member = unwrapped?.parent?.as(MemberAccessExprSyntax.self),
        member.base.map(Syntax.init) == unwrapped,
        !Self.mayExist(member)
      else { return nil }
      var fault = Fault(offset: token.offsets.lowerBound, message: "cannot find '\(name.name)' in scope")
      fault.foreseenCause = cause
      return fault
    }
  }

  /// A missing type is a view, and an optional has members of its own.
  private static func mayExist(_ member: MemberAccessExprSyntax) -> Bool {
    member.parent?.as(FunctionCallExprSyntax.self)?.isPlacingModifier == true
      || ["map", "flatMap", "id"].contains(member.declName.baseName.text)
  }

  /// Whether a use may mean a variable of the same name that is declared nearer to it, or comes before this one is.
  private func isHidden(at use: TokenSyntax, among tokens: [TokenSyntax]) -> Bool {
    if !isProperty, use.position < name.position { return true }
    return tokens.contains { other in
      guard
        [.identifierPattern, .functionParameter, .closureShorthandParameter, .closureParameter].contains(
          other.parent?.kind)
      else { return false }
      let region = other.lineage.first {
        [.closureExpr, .functionDecl, .initializerDecl, .codeBlockItemList, .memberBlockItemList].contains($0.kind)
      }
      return region?.offsets.encloses(use.offsets) == true
    }
  }
}
