import SwiftSyntax

/// Wraps each constant that gives a padding, a gap or a radius in `_named`, so that an annotation can say its name.
///
/// The running code then tells which name a length has, whatever helpers, styles and conditions lie on the way.
final class LengthNamer: SyntaxVisitor {
  /// What is known of an argument that is a length.
  private struct Use {
    var callee: String
    /// The edge, axis or corner that it is for.
    var part: String?
  }

  private static let insetters: Set = ["padding", "safeAreaPadding", "contentMargins"]
  private static let rounders: Set = [
    "cornerRadius", "rect", "RoundedRectangle", "UnevenRoundedRectangle", "RectangleCornerRadii",
  ]
  /// Members that stand where a length can, and are edges or no tokens of the user's.
  private static let applesMembers: Set = [
    "top", "leading", "bottom", "trailing", "horizontal", "vertical", "all", "zero", "infinity", "none",
  ]
  /// These only unwrap a token, and are no part of its name.
  private static let unwrappers: Set = ["rawValue", "value"]

  private(set) var edits = Edits()

  init(_ tree: SourceFileSyntax) {
    super.init(viewMode: .sourceAccurate)
    walk(tree)
  }

  override func visit(_ call: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    guard let callee = call.calledName?.text else { return .visitChildren }
    if Self.insetters.contains(callee) {
      if let last = call.arguments.last(where: { $0.label == nil }) { nameInsets(last.expression, callee: callee) }
      return .visitChildren
    }
    for argument in call.arguments {
      guard let use = Self.use(ofLabel: argument.label?.text, in: call, callee: callee) else { continue }
      name(argument.expression, use)
    }
    return .visitChildren
  }

  /// The case of an enum can look like a call.
  override func visit(_ pattern: ExpressionPatternSyntax) -> SyntaxVisitorContinueKind { .skipChildren }

  /// Nil if the argument is no gap or radius.
  private static func use(ofLabel label: String?, in call: FunctionCallExprSyntax, callee: String) -> Use? {
    guard let label else { return callee == "cornerRadius" ? Use(callee: callee) : nil }
    if rounders.contains(callee) {
      if label == "cornerRadius" { return Use(callee: callee) }
      let isCorner = label.hasPrefix("top") || label.hasPrefix("bottom")
      return isCorner ? Use(callee: callee, part: label.replacing("Radius", with: "")) : nil
    }
    if callee == "Spacer" { return Use(callee: callee) }
    if callee == "frame" {
      return call.modifiesSpacer && ["width", "height"].contains(label) ? Use(callee: callee) : nil
    }
    guard callee.isCapitalized || callee == "init", label == "spacing" || label.hasSuffix("Spacing") else { return nil }
    return Use(callee: callee, part: ["horizontal", "vertical"].first(where: label.hasPrefix))
  }

  /// Insets that are spelled out can have a name for each edge.
  private func nameInsets(_ expression: ExprSyntax, callee: String) {
    guard let insets = expression.as(FunctionCallExprSyntax.self) else { return name(expression, Use(callee: callee)) }
    guard ["EdgeInsets", "init"].contains(insets.calledName?.text) else { return }
    for edge in insets.arguments { name(edge.expression, Use(callee: callee, part: edge.label?.text)) }
  }

  private func name(_ expression: ExprSyntax, _ use: Use) {
    for outcome in expression.outcomes {
      guard let name = Self.name(of: outcome) else { continue }
      let texts = [name, use.callee, use.part].compactMap { $0 }.map { ", \"\($0)\"" }
      edits.wrap(outcome, in: "_named(", texts.joined() + ")")
    }
  }

  /// Nil for a number, a sum or a call, and for a parameter, whose name says nothing of the value that was passed.
  private static func name(of expression: ExprSyntax) -> String? {
    guard var parts = expression.nameParts, let root = parts.first else { return nil }
    if root.isEmpty, applesMembers.contains(parts[1]) { return nil }
    if root == "self" || root == "Self" { parts.removeFirst() }
    if let last = parts.last, unwrappers.contains(last) { parts.removeLast() }
    if parts == [root], expression.seesParameter(root) { return nil }
    let name = parts.joined(separator: ".")
    return name.isEmpty ? nil : name
  }
}

extension ExprSyntax {
  /// The names of a chain such as `Spacing.card`. The first is empty in `.card`.
  fileprivate var nameParts: [String]? {
    if let reference = self.as(DeclReferenceExprSyntax.self) {
      let isShorthand = reference.baseName.text.hasPrefix("$")
      return isShorthand ? nil : [reference.baseName.name]
    }
    guard let member = self.as(MemberAccessExprSyntax.self) else { return nil }
    guard let base = member.base else { return ["", member.declName.baseName.name] }
    return base.nameParts.map { $0 + [member.declName.baseName.name] }
  }

  /// The arms of a conditional expression, or else the expression itself. Operators are not folded, so `a ? b : c` is a
  /// flat sequence in which `? b :` is one element.
  fileprivate var outcomes: [ExprSyntax] {
    guard let elements = self.as(SequenceExprSyntax.self)?.elements.map({ $0 }) else { return [self] }
    let arms = elements.compactMap { $0.as(UnresolvedTernaryExprSyntax.self)?.thenExpression }
    let endsInArm = elements.dropLast().last?.is(UnresolvedTernaryExprSyntax.self) == true
    return arms.flatMap(\.outcomes) + (endsInArm ? elements.suffix(1) : [])
  }

  fileprivate func seesParameter(_ name: String) -> Bool {
    lineage.contains { node in
      if let closure = node.as(ClosureExprSyntax.self) {
        return closure.signature?.parameterClause?.tokens(viewMode: .sourceAccurate).contains { $0.text == name }
          == true
      }
      let signature = node.as(FunctionDeclSyntax.self)?.signature ?? node.as(InitializerDeclSyntax.self)?.signature
      return signature?.parameterClause.parameters.contains { $0.localName.name == name } == true
    }
  }
}

extension FunctionCallExprSyntax {
  fileprivate var modifiesSpacer: Bool {
    let base = calledExpression.as(MemberAccessExprSyntax.self)?.base
    return base?.as(FunctionCallExprSyntax.self)?.calledName?.text == "Spacer"
  }
}
