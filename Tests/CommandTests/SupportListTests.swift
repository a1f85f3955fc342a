import Foundation
import ProofsheetSupport
import Testing

/// docs/support.md lists every public type and view modifier under the class that its mark gives it.
struct SupportListTests {
  private static let root = URL(filePath: #filePath).appending(path: "../../..").standardized.path
  private static let modules = ["SwiftUI", "ProofsheetCombine", "ProofsheetLayout", "ProofsheetDrawing", "Frameworks"]
  private static let marker = "<!-- SupportListTests writes the rest. -->\n"
  private static let lineLength = 119

  private let declarations: [MarkedDeclaration]

  init() throws {
    let files = Self.modules.flatMap { FolderListing.entries(below: "\(Self.root)/Sources/\($0)") }
    declarations = try files.flatMap(MarkedDeclaration.all(inFile:))
  }

  @Test func everyNameHasAMark() {
    let unmarked = declarations.filter { $0.supportClass == nil }.map { "\($0.name) in \($0.file)" }
    #expect(unmarked == [], "Add a line such as '/// - Support: approximate' to the comment.")
  }

  @Test func aModifierThatDoesNothingIsMarkedInert() {
    let wrong = declarations.filter { $0.returnsSelf && $0.supportClass != .inert }.map { "\($0.name) in \($0.file)" }
    #expect(wrong == [])
  }

  @Test func theListIsCurrent() throws {
    let expected = SupportClass.allCases.map(section).joined()
    let path = Self.root + "/docs/support.md"
    let parts = try String(contentsOfFile: path, encoding: .utf8).components(separatedBy: Self.marker)
    if ["all", "failed"].contains(ProcessInfo.processInfo.environment["SNAPSHOT_TESTING_RECORD"]) {
      try AtomicFile.write(Data((parts[0] + Self.marker + expected).utf8), to: path)
      return
    }
    let isCurrent = parts.last == expected
    #expect(isCurrent, "Renew it: SNAPSHOT_TESTING_RECORD=failed swift test --filter SupportListTests")
  }

  /// A name whose overloads are not all in one class is true to iOS only in part.
  private func supportClass(of overloads: [MarkedDeclaration]) -> SupportClass? {
    let classes = Set(overloads.compactMap(\.supportClass))
    return classes.count > 1 ? .approximate : classes.first
  }

  private func section(_ wanted: SupportClass) -> String {
    let names = Dictionary(grouping: declarations, by: \.name).filter { supportClass(of: $0.value) == wanted }.keys
    var lines: [String] = []
    for word in names.sorted().map({ "`\($0)`" }) {
      if let last = lines.last, last.count + word.count < Self.lineLength {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(word)
      }
    }
    return "\n## \(wanted.title)\n\n\(lines.joined(separator: "\n"))\n"
  }
}
