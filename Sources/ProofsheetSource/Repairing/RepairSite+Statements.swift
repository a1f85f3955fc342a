import SwiftSyntax

/// Repairs of statements, and of their conditions and cases.
extension RepairSite {
  var statementRepairs: [Repair] {
    switch node.as(SyntaxEnum.self) {
    case .conditionElementList(let conditions): [neverHolding(conditions)]
    case .switchCase(let choice) where isImpossible(choice): [Repair(replacing: choice, with: "")]
    case .switchExpr(let choice) where fault.message.contains("must be exhaustive"): [addingDefault(to: choice)]
    case .codeBlockItem(let statement) where statement.isInBody: [replacing(statement)]
    default: []
    }
  }

  /// Whether its one pattern names a case that is missing, so that no value here can match it.
  private func isImpossible(_ choice: SwitchCaseSyntax) -> Bool {
    guard fault.unknownName?.kind == .member, !fault.involvesStandIn else { return false }
    return choice.label.offsets.contains(fault.offset) && !choice.label.trimmedDescription.contains(",")
  }

  private func addingDefault(to choice: SwitchExprSyntax) -> Repair {
    var repair = Repair(of: choice.rightBrace, method: .addDefaultCase)
    let keyword = choice.returnsValue ? "return " : ""
    repair.edits.insert("; default: \(keyword)\(gap().standIn) ", before: choice.rightBrace)
    return repair
  }

  private func replacing(_ statement: CodeBlockItemSyntax) -> Repair {
    var text = standIn(for: statement)
    if statement.isLast, statement.returnsValue {
      text = "return " + text
    } else if statement.item.is(DeclSyntax.self), node.isWhereViewsAreMade {
      // A builder would take the stand-in for a view, where the declaration made none.
      text = "let _ = " + text
    }
    return Repair(replacing: statement.item, with: text, method: .replaceStatement)
  }

  /// The code that a condition guards goes with it, since it may use what the condition binds.
  private func neverHolding(_ conditions: ConditionElementListSyntax) -> Repair {
    var repair = Repair(replacing: conditions, with: "(\(standIn(for: conditions)) as Bool)", method: .replaceCondition)
    let owner = conditions.parent
    if let body = owner?.as(IfExprSyntax.self)?.body ?? owner?.as(WhileStmtSyntax.self)?.body {
      let keyword = body.returnsValue ? "return " : ""
      repair.edits.replace(body, with: "{ \(keyword)\(standIn(for: body)) }")
    } else if let guarding = owner?.parent?.as(CodeBlockItemSyntax.self), let rest = guarding.offsetsOfRestOfBlock {
      repair.edits.replace(rest, with: "; fatalError()")
    }
    return repair
  }
}

extension CodeBlockItemSyntax {
  private var lastOfBlock: CodeBlockItemSyntax? { parent?.as(CodeBlockItemListSyntax.self)?.last }

  fileprivate var isLast: Bool { lastOfBlock == self }

  /// Nil if no statement follows it.
  fileprivate var offsetsOfRestOfBlock: Range<Int>? {
    guard let last = lastOfBlock, last != self else { return nil }
    return item.offsets.upperBound..<last.offsets.upperBound
  }

  /// False for an item at the top level, even inside an `#if`.
  fileprivate var isInBody: Bool { innermost(.codeBlock, .accessorBlock, .closureExpr) != nil }
}

extension SyntaxProtocol {
  /// Whether it has a `return` with a value, outside any closure or function of its own.
  fileprivate var returnsValue: Bool {
    if let statement = self.as(ReturnStmtSyntax.self) { return statement.expression != nil }
    let isDeclaration = self.is(DeclSyntax.self) && !self.is(IfConfigDeclSyntax.self)
    guard !isDeclaration, !self.is(ClosureExprSyntax.self) else { return false }
    return children(viewMode: .sourceAccurate).contains { $0.returnsValue }
  }
}
