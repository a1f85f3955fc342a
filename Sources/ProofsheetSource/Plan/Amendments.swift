import ProofsheetSupport

/// What earlier runs of a preview have shown that its build needs.
package struct Amendments: Equatable, Sendable {
  /// The lines whose traps are disarmed. A file goes by its module and its name.
  package var traps: [SourceLine] = []
  /// The keys of the actions and destinations that a run has reached.
  package var wantedCode: Set<String> = []
  var wantsAllCode = false

  package init() {}
}
