import SwiftSyntax

/// The bodies that are reached and not yet read, nearest to the previews first.
///
/// In some apps every view leads to all the rest, which would take minutes to compile. So past a budget of code the
/// bodies that are left are not compiled, and a preview that runs one gets a gap.
struct BodyQueue {
  struct Body {
    var owner: Reference
    var statements: Syntax
    var hasResult: Bool
  }

  /// In bytes. A function without a result seldom changes a picture, so those come last and get less.
  private static let budget = 240_000
  private static let budgetForEffects = 150_000
  /// What a file costs the compiler, apart from its code.
  static let costOfFile = 300

  private var withResults: ArraySlice<Body> = []
  private var withEffects: ArraySlice<Body> = []
  private var spent = 0

  mutating func add(_ owner: Reference, statements: Syntax) {
    let body = Body(owner: owner, statements: statements, hasResult: owner.declaration.content.resultType != nil)
    if body.hasResult { withResults.append(body) } else { withEffects.append(body) }
  }

  /// Counts code that is compiled in any case.
  mutating func spend(_ bytes: Int) { spent += bytes }

  mutating func next() -> Body? { withResults.popFirst() ?? withEffects.popFirst() }

  func canAfford(_ body: Body) -> Bool { spent < (body.hasResult ? Self.budget : Self.budgetForEffects) }
}
