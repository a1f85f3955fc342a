import SwiftSyntax

/// The bodies that are reached and not yet read, nearest to the previews first.
///
/// In some apps every view leads to all the rest, which would take minutes to compile. So past a budget of code the
/// bodies that are left are not compiled, and a preview that runs one gets a gap.
struct BodyQueue {
  /// In bytes. A function without a result seldom changes a picture, so those come last and get less.
  private static let budget = 240_000
  private static let budgetForEffects = 150_000
  /// What a file costs the compiler, apart from its code.
  static let costOfFile = 300

  private var withResults: ArraySlice<Reference> = []
  private var withEffects: ArraySlice<Reference> = []
  private var spent = 0

  mutating func add(_ reference: Reference) {
    if reference.declaration.content.resultType == nil {
      withEffects.append(reference)
    } else {
      withResults.append(reference)
    }
  }

  /// Counts code that is compiled in any case.
  mutating func spend(_ bytes: Int) { spent += bytes }

  mutating func next() -> (reference: Reference, statements: Syntax, isAffordable: Bool)? {
    let limit = withResults.isEmpty ? Self.budgetForEffects : Self.budget
    guard let reference = withResults.popFirst() ?? withEffects.popFirst(),
      let statements = reference.declaration.statements
    else { return nil }
    return (reference, statements, spent < limit)
  }
}
