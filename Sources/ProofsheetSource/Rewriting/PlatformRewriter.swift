import SwiftIfConfig
import SwiftSyntax

/// The conditions of an iOS debug build for the simulator.
struct PhoneBuild: BuildConfiguration {
  /// Apple's modules whose names, as far as views use them, are in Proofsheet's SwiftUI.
  static let standIns: Set<String> = [
    "UIKit", "Combine", "CoreGraphics", "QuartzCore", "DeveloperToolsSupport", "Darwin", "UniformTypeIdentifiers",
    "SwiftData",
  ]

  let hasModule: @Sendable (String) -> Bool

  var targetPointerBitWidth: Int { 64 }
  var targetAtomicBitWidths: [Int] { [32, 64, 128] }
  var endianness: Endianness { .little }
  var languageVersion: VersionTuple { VersionTuple(5, 10) }
  var compilerVersion: VersionTuple { VersionTuple(6, 0) }

  func isCustomConditionSet(name: String) -> Bool { name == "DEBUG" }
  func hasFeature(name: String) -> Bool { false }
  func hasAttribute(name: String) -> Bool { true }
  func isActiveTargetOS(name: String) -> Bool { name == "iOS" }
  func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
  func isActiveTargetEnvironment(name: String) -> Bool { name == "simulator" }
  func isActiveTargetObjectFormat(name: String) -> Bool { name == "MachO" }
  func isActiveTargetRuntime(name: String) -> Bool { name == "_Native" }
  func isActiveTargetPointerAuthentication(name: String) -> Bool { false }

  func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
    importPath.first.map { Self.standIns.contains($0.1) || $0.1 != "Glibc" && hasModule($0.1) } ?? false
  }

  /// The top-level items that such a build sees.
  func activeItems(_ statements: CodeBlockItemListSyntax) -> [CodeBlockItemSyntax] {
    statements.flatMap { item -> [CodeBlockItemSyntax] in
      guard let choice = item.item.as(IfConfigDeclSyntax.self) else { return [item] }
      guard case .statements(let inner)? = choice.activeClause(in: self).clause?.elements else { return [] }
      return activeItems(inner)
    }
  }
}

/// Makes a file compile here as it does for iOS. Every line keeps its number.
final class PlatformRewriter: SyntaxVisitor {
  private let build: PhoneBuild
  private(set) var edits = Edits()
  private(set) var imports: Set<String> = []
  private(set) var missingModules: [String] = []

  init(_ tree: SourceFileSyntax, build: PhoneBuild) {
    self.build = build
    super.init(viewMode: .sourceAccurate)
    walk(tree)
  }

  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    let active = node.activeClause(in: build).clause
    for clause in node.clauses {
      if let condition = clause.condition { edits.blank(condition, leaving: clause == active ? "true" : "false") }
    }
    if let elements = active?.elements { walk(elements) }
    return .skipChildren
  }

  /// An import that cannot be met is left out, so that it is an error only if one of its names is needed.
  override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
    guard let module = node.path.first?.name.text else { return .skipChildren }
    if build.hasModule(module) {
      imports.insert(module)
    } else {
      edits.blank(node)
      if !PhoneBuild.standIns.contains(module) { missingModules.append(module) }
    }
    return .skipChildren
  }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    if [
      "main", "UIApplicationMain", "objc", "objcMembers", "IBAction", "IBOutlet", "Model", "Attribute", "Relationship",
      "Transient",
    ].contains(
      node.attributeName.trimmedDescription)
    {
      edits.blank(node)
    }
    return .visitChildren
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    let head = node.pound.positionAfterSkippingLeadingTrivia..<node.macroName.endPositionBeforeTrailingTrivia
    switch node.macroName.text {
    case "selector": edits.blank(node, leaving: "Selector(\"\")")
    case "colorLiteral": edits.replace(head, with: "      UIColor")
    case "imageLiteral": edits.replace(head, with: "      UIImage")
    default: break
    }
    return .visitChildren
  }

  /// The new label has the length of the old.
  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    let labels = node.arguments.compactMap(\.label)
    if [["forResource", "withExtension"], ["forResource", "ofType"]].contains(labels.map(\.text)) {
      edits.blank(labels[0], leaving: "_inProject_")
    }
    return .visitChildren
  }

  override func visit(_ node: ClassDeclSyntax) -> SyntaxVisitorContinueKind {
    // UIKit never calls a view controller here, and the methods that it would call are not declared.
    for member in node.memberBlock.members where node.inherits(where: { $0.hasPrefix("UI") }) {
      if member.decl.asProtocol((any WithModifiersSyntax).self)?.modifiers.contains(where: {
        $0.name.text == "override"
      }) == true {
        edits.blank(member)
      }
    }
    guard node.attributes.contains(where: { $0.trimmedDescription == "@Model" }) else { return .visitChildren }
    let end = (node.inheritanceClause.map(Syntax.init) ?? Syntax(node.name)).endPositionBeforeTrailingTrivia
    edits.insert((node.inheritanceClause == nil ? ":" : ",") + " PersistentModel", at: end)
    return .visitChildren
  }

  override func visit(_ node: StructDeclSyntax) -> SyntaxVisitorContinueKind { dropWrappedUIKit(in: node) }
  override func visit(_ node: ExtensionDeclSyntax) -> SyntaxVisitorContinueKind { dropWrappedUIKit(in: node) }

  /// A wrapped UIKit view is drawn as a placeholder, so the code that drives it need not compile.
  private func dropWrappedUIKit(in type: some DeclGroupSyntax) -> SyntaxVisitorContinueKind {
    guard type.inherits(where: { $0.hasPrefix("UIView") && $0.hasSuffix("Representable") }) else {
      return .visitChildren
    }
    for member in type.memberBlock.members where member.drivesUIKit { edits.blank(member) }
    return .visitChildren
  }
}

extension DeclGroupSyntax {
  func inherits(where matches: (String) -> Bool) -> Bool {
    inheritanceClause?.inheritedTypes.contains { matches($0.type.trimmedDescription) } == true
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
