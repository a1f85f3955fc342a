import SwiftSyntax

/// What lies around the place of a compile error.
extension ParsedFile {
  func position(line: Int, column: Int) -> AbsolutePosition {
    SourceLocationConverter(fileName: source.path, tree: tree).position(ofLine: line, column: column)
  }

  /// Innermost first.
  private func nodes(at line: Int, column: Int) -> [Syntax] {
    tree.token(at: position(line: line, column: column)).map { Array($0.lineage) }
      ?? []
  }

  private func nodes(around error: CompileFailure.Diagnostic) -> [Syntax] {
    nodes(at: error.source.line, column: error.column)
  }

  /// For each call that has the error among its arguments, innermost first, the name and the first label.
  func calls(around error: CompileFailure.Diagnostic) -> [[String]] {
    let path = nodes(around: error).prefix { !$0.is(CodeBlockItemSyntax.self) }
    return zip(path, path.dropFirst()).compactMap { child, node in
      guard let call = node.as(FunctionCallExprSyntax.self), child != Syntax(call.calledExpression) else { return nil }
      let tokens = [call.calledName, call.arguments.first?.label]
      return tokens.compactMap { $0?.name }
    }
  }

  /// The names that the member or the top-level declaration with the error uses.
  func names(around error: CompileFailure.Diagnostic) -> UsedNames {
    let path = nodes(around: error)
    return names(in: (path.first { $0.is(MemberBlockItemSyntax.self) } ?? path.dropLast(2).last).map { [$0] } ?? [])
  }

  func namesInStatement(of error: CompileFailure.Diagnostic) -> Set<String> {
    names(in: nodes(around: error).first { $0.is(CodeBlockItemSyntax.self) }.map { [$0] } ?? []).all
  }

  /// The names of the innermost member, or else of the top-level declaration, at a place.
  func declarations(at line: Int, column: Int) -> [String] {
    let path = nodes(at: line, column: column)
    let member = path.lazy.compactMap { $0.as(MemberBlockItemSyntax.self) }.first.map { Syntax($0.decl) }
    return (member ?? path.dropLast(3).last).map { Self.names(of: $0) } ?? []
  }
}
