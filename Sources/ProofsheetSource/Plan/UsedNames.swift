import SwiftSyntax

/// The names that some code uses, apart from those that it merely declares.
struct UsedNames {
  /// Names that stand alone, as a type or a global does.
  private(set) var free: Set<String> = []
  /// Those, and members, and argument labels with their colons.
  private(set) var all: Set<String> = []
  /// The members of values whose type is not written.
  private(set) var dotted: Set<String> = []
  /// Each name after a dot that follows a free name, which may be a type's or a module's.
  private(set) var qualified: [(qualifier: String, name: String)] = []

  /// The bytes of the code that was read.
  private(set) var size: Int

  init(in root: Syntax, skipping isSkipped: (SyntaxIdentifier) -> Bool) {
    size = root.offsets.count
    var waiting = [root]
    while let node = waiting.popLast() {
      add(node)
      for child in node.children(viewMode: .sourceAccurate) where !child.is(TokenSyntax.self) {
        if isSkipped(child.id) { size -= child.offsets.count } else { waiting.append(child) }
      }
    }
  }

  private mutating func add(_ node: Syntax) {
    switch node.as(SyntaxEnum.self) {
    case .identifierType(let type): add(type.name, isFree: true)
    case .binaryOperatorExpr(let operation): add(operation.operator, isFree: true)
    case .prefixOperatorExpr(let operation): add(operation.operator, isFree: true)
    case .postfixOperatorExpr(let operation): add(operation.operator, isFree: true)
    case .declReferenceExpr(let reference):
      add(reference.baseName, isFree: !reference.followsDot)
      guard reference.followsDot else { return }
      let base = node.parent?.as(MemberAccessExprSyntax.self)?.base
      add(member: reference.baseName, of: base?.as(DeclReferenceExprSyntax.self)?.baseName)
    // `if let name` uses the variable that it hides.
    case .optionalBindingCondition(let binding):
      if binding.initializer == nil, let name = binding.pattern.firstToken(viewMode: .sourceAccurate) {
        add(name, isFree: true)
      }
    case .closureCapture(let capture): add(capture.name, isFree: true)
    case .operatorPrecedenceAndTypes(let clause): add(clause.precedenceGroup, isFree: true)
    case .precedenceGroupName(let group): add(group.name, isFree: true)
    case .memberType(let type):
      add(type.name, isFree: false)
      add(member: type.name, of: type.baseType.as(IdentifierTypeSyntax.self)?.name)
    case .labeledExpr(let argument): if let label = argument.label { all.insert(label.name.asLabel) }
    case .multipleTrailingClosureElement(let argument): all.insert(argument.label.name.asLabel)
    case .declNameArgument(let argument): all.insert(argument.name.name.asLabel)
    default: break
    }
  }

  private mutating func add(_ token: TokenSyntax, isFree: Bool) {
    all.formUnion(Self.names(of: token))
    if isFree { free.formUnion(Self.names(of: token)) }
  }

  private mutating func add(member: TokenSyntax, of base: TokenSyntax?) {
    guard let base else { return dotted.formUnion(Self.names(of: member)) }
    qualified += Self.names(of: member).map { (base.name, $0) }
  }

  /// `_count` may be the wrapper of `count`.
  private static func names(of token: TokenSyntax) -> [String] {
    let name = token.name
    return name.hasPrefix("_") ? [name, String(name.dropFirst())] : [name]
  }
}
