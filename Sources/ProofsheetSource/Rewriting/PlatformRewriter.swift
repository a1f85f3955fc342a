import SwiftIfConfig
import SwiftSyntax

struct PlatformChanges: Sendable {
  var edits = Edits()
  var imports: Set<String> = []
  var missingModules: [String] = []
  /// Whether the file imports something that is missing or only partly here.
  var usesFrameworks = false
  /// Code that the compiler does not see.
  var dropped: Set<SyntaxIdentifier> = []

  fileprivate mutating func drop(_ node: some SyntaxProtocol) {
    edits.blank(node)
    dropped.insert(node.id)
  }
}

/// Makes a file compile here as it does for iOS. Every line keeps its number.
final class PlatformRewriter: SyntaxVisitor {
  private let build: PhoneBuild
  private(set) var changes = PlatformChanges()

  init(_ tree: SourceFileSyntax, build: PhoneBuild) {
    self.build = build
    super.init(viewMode: .sourceAccurate)
    walk(tree)
  }

  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    let active = node.activeClause(in: build).clause
    for clause in node.clauses {
      if let condition = clause.condition {
        changes.edits.blank(condition, leaving: clause == active ? "true" : "false")
      }
      changes.dropped.formUnion([clause.condition?.id, clause == active ? nil : clause.id].compactMap(\.self))
    }
    if let elements = active?.elements { walk(elements) }
    return .skipChildren
  }

  /// An import that cannot be met is left out, so that it is an error only if one of its names is needed.
  override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
    guard let module = node.path.first?.name.text else { return .skipChildren }
    if module == "Foundation", node.path.count == 1 {
      // Through SwiftUI alone, Foundation's names yield to those that SwiftUI adds.
      changes.drop(node)
    } else if build.hasModule(module) {
      changes.imports.insert(module)
    } else {
      changes.usesFrameworks = true
      changes.drop(node)
      if !PhoneBuild.standIns.contains(module) { changes.missingModules.append(module) }
    }
    return .skipChildren
  }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    if [
      "main", "UIApplicationMain", "objc", "objcMembers", "IBAction", "IBOutlet", "Model", "Attribute", "Relationship",
      "Transient", "nonobjc", "NSManaged",
    ].contains(
      node.attributeName.trimmedDescription)
    {
      changes.drop(node)
    }
    return .visitChildren
  }

  /// What is qualified with a module such as `Combine` is in SwiftUI here.
  override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
    guard case .identifier(let name) = token.tokenKind, PhoneBuild.standIns.contains(name),
      token.nextToken(viewMode: .sourceAccurate)?.tokenKind == .period,
      token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
    else { return .skipChildren }
    changes.edits.replace(token.trimmedRange, with: String(repeating: " ", count: max(0, name.count - 7)) + "SwiftUI")
    return .skipChildren
  }

  /// Core Data would supply these members' code.
  override func visit(_ node: MemberBlockItemSyntax) -> SyntaxVisitorContinueKind {
    let attributes = node.decl.asProtocol((any WithAttributesSyntax).self)?.attributes
    guard attributes?.contains(where: { $0.trimmedDescription == "@NSManaged" }) == true else { return .visitChildren }
    let key = node.decl.as(VariableDeclSyntax.self)?.bindings.first.map { "self[_managed: \"\($0.pattern.trimmed)\"]" }
    changes.edits.append(key.map { " { get { \($0) } set { \($0) = newValue } }" } ?? " {}", to: node.decl)
    return .visitChildren
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    let head = node.pound.positionAfterSkippingLeadingTrivia..<node.macroName.endPositionBeforeTrailingTrivia
    switch node.macroName.text {
    case "selector": changes.edits.blank(node, leaving: "Selector(\"\")")
    case "colorLiteral": changes.edits.replace(head, with: "      UIColor")
    case "imageLiteral": changes.edits.replace(head, with: "      UIImage")
    default: break
    }
    return .visitChildren
  }

  /// The new label has the length of the old.
  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    let labels = node.arguments.compactMap(\.label)
    if [["forResource", "withExtension"], ["forResource", "ofType"]].contains(labels.map(\.text)) {
      changes.edits.blank(labels[0], leaving: "_forProject")
    }
    return .visitChildren
  }

  override func visit(_ node: ClassDeclSyntax) -> SyntaxVisitorContinueKind {
    // UIKit never calls a view controller here, and the methods that it would call are not declared.
    for member in node.memberBlock.members where node.inherits(where: { $0.hasPrefix("UI") }) {
      if member.decl.hasModifier("override") { changes.drop(member) }
    }
    guard node.attributes.contains(where: { $0.trimmedDescription == "@Model" }) else { return .visitChildren }
    let end = (node.inheritanceClause.map(Syntax.init) ?? Syntax(node.name)).endPositionBeforeTrailingTrivia
    changes.edits.insert((node.inheritanceClause == nil ? ":" : ",") + " PersistentModel", at: end)
    return .visitChildren
  }

  override func visit(_ node: StructDeclSyntax) -> SyntaxVisitorContinueKind { dropWrappedUIKit(in: node) }
  override func visit(_ node: ExtensionDeclSyntax) -> SyntaxVisitorContinueKind { dropWrappedUIKit(in: node) }

  /// A wrapped UIKit view is drawn as a placeholder, so the code that drives it need not compile.
  private func dropWrappedUIKit(in type: some DeclGroupSyntax) -> SyntaxVisitorContinueKind {
    guard type.inherits(where: { $0.hasPrefix("UIView") && $0.hasSuffix("Representable") }) else {
      return .visitChildren
    }
    for member in type.memberBlock.members where member.drivesUIKit { changes.drop(member) }
    return .visitChildren
  }
}

extension MemberBlockItemSyntax {
  fileprivate var drivesUIKit: Bool {
    if let function = decl.as(FunctionDeclSyntax.self) {
      return !["Self", "some View"].contains(function.signature.returnClause?.type.trimmedDescription)
    }
    return decl.is(ClassDeclSyntax.self) || decl.as(TypeAliasDeclSyntax.self)?.name.text.hasPrefix("UIView") == true
  }
}
