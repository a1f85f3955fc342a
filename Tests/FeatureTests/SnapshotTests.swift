import Foundation
import ProofsheetTesting
import Testing

@testable import Proofsheet

@MainActor struct SnapshotTests {
  private let folder: Scratch
  private let name = "Card.w100-large"
  private var picture: String { "View/\(name).png" }
  private var text: String { "View/\(name).layout.txt" }

  init() throws { folder = try Scratch() }

  /// Verifies as a new run would: claims go by path, so each run reaches the folder by another link.
  private func run(_ view: some View, _ mode: RecordMode, _ options: SnapshotOptions = SnapshotOptions()) throws
    -> [String]
  {
    var options = options
    options.record = mode
    let root = folder[UUID().uuidString]
    try FileManager.default.createSymbolicLink(atPath: root, withDestinationPath: ".")
    let store = try SnapshotStore(ReferencePlaces(sourceFile: "View.swift", root: root), for: .test, options: options)
    let failure = try store.verify(
      Proof("Card") { view }, matrix: Matrix(widths: [100], typeSizes: [.large]), owner: "")[0].failure
    let place = /\sat SnapshotTests.swift:\d+/
    return failure?.replacing(root + "/", with: "").replacing(place, with: "").components(separatedBy: "\n").filter {
      !$0.hasPrefix("Reference, actual")
    } ?? []
  }

  private func inodes() throws -> [Int?] {
    try [picture, text].map { try FileManager.default.attributesOfItem(atPath: folder[$0])[.systemFileNumber] as? Int }
  }

  @Test(arguments: RecordMode.allCases) func aMissingReference(mode: RecordMode) throws {
    let expected =
      mode == .never
      ? ["No reference was found for '\(name)'. None was recorded, because recording is off."]
      : ["No reference was found for '\(name)'.", "Recorded \(picture). Look at it, and run again."]
    #expect(try run(Text("Reset"), mode) == expected)
    #expect(folder.names(in: "View") == (mode == .never ? [] : [name + ".layout.txt", name + ".png"]))
  }

  @Test(arguments: RecordMode.allCases) func anUnchangedReferenceIsNotRewritten(mode: RecordMode) throws {
    _ = try run(Text("Reset"), .all)
    let before = try inodes()
    #expect(try run(Text("Reset"), mode) == (mode == .all ? ["Record mode is on. '\(name)' is unchanged."] : []))
    #expect(try inodes() == before)
  }

  @Test(arguments: RecordMode.allCases) func oneChangedCharacter(mode: RecordMode) throws {
    _ = try run(Text("Total 1.0"), .all)
    let lines = try run(Text("Total 1,0"), mode)
    let writes = mode == .all || mode == .failed
    #expect(
      lines.prefix(2) == ["Snapshot '\(name)' does not match its reference:", "  - 'Total 1.0' became 'Total 1,0'"])
    #expect((lines.last == "Recorded \(picture). Look at it, and run again.") == writes)
    #expect(try folder.text(text).contains("Total 1,0") == writes)
  }

  @Test func unreadableReferencesFailAndStay() throws {
    let cases = [
      (picture, "not a picture", "it is not a whole PNG"),
      (picture, "version https://git-lfs.github.com/spec/v1", "it is a Git LFS pointer; run 'git lfs pull'"),
      (text, "", "it does not begin with 'proofsheet layout 2'"),
      (text, "proofsheet layout 3\n", "it has version 3 of the format, which needs a newer Proofsheet"),
      (text, "proofsheet layout 1\ncell 1 × 1\n<<<<<<< HEAD\n", "the line '<<<<<<< HEAD' is not a view"),
    ]
    for (file, content, reason) in cases {
      _ = try run(box("a"), .failed)
      try folder.write(content, to: file)
      #expect(
        try run(box("a"), .missing) == [
          "The reference '\(file)' cannot be read: \(reason). Restore it, or record it again with the mode 'failed'."
        ])
      #expect(try folder.text(file) == content)
    }
  }

  @Test func tolerances() throws {
    func spotted(_ white: Double) -> some View {
      Color.white.frame(height: 10).overlay { Color(white: white).frame(width: 2) }
    }
    _ = try run(spotted(1), .all)
    // 2 × 10 pt of 100 × 10, at 2 pixels a point.
    #expect(try run(spotted(0), .never).last == "  - 80 pixels changed, between 49, 0 and 51, 10 pt")
    #expect(try run(spotted(0), .never, SnapshotOptions(precision: 0.979)) == [])
    #expect(try run(spotted(0), .never, SnapshotOptions(precision: 0.981)) != [])
    #expect(try run(spotted(0.99), .never) != [])
    #expect(try run(spotted(0.99), .never, SnapshotOptions(perceptualPrecision: 0.98)) == [])
    #expect(try run(spotted(0.9), .never, SnapshotOptions(perceptualPrecision: 0.98)) != [])
  }

  @Test func noToleranceExcusesOtherWords() throws {
    _ = try run(Text("1.0"), .all)
    #expect(try run(Text("1,0"), .never, SnapshotOptions(precision: 0.5)).last == "  - '1.0' became '1,0'")
  }

  @Test func textAloneIsStoredAndCompared() throws {
    let options = SnapshotOptions(storage: .text)
    _ = try run(box("a"), .all, options)
    #expect(folder.names(in: "View") == [name + ".layout.txt"])
    #expect(try run(box("a"), .never, options) == [])
    #expect(try run(box("a").offset(y: 4), .never, options).last?.hasSuffix("moved 4 pt down") == true)
  }

  @Test func oddStringsMatchThemselves() throws {
    let view = Text(verbatim: "a\"\\\r\n#\u{2028}\u{301}  1 × 1 at 0, 0").accessibilityIdentifier("\u{301}\"")
    _ = try run(view, .all)
    #expect(try run(view, .never) == [])
  }

  @Test func otherToolsAreNamedFirstAndOnlyInAFailure() throws {
    _ = try run(box("a"), .all)
    try folder.write(try folder.text(text).replacing(/# made with .*/, with: "# made with Cairo 0"), to: text)
    #expect(try run(box("a"), .never) == [])
    #expect(
      try run(box("a", 50), .never)[0].hasPrefix(
        "The fonts or libraries differ from those of the recording, which may explain this: then Cairo 0; now "))
  }

  @Test func format1IsComparedByWhatShowsAndIsRewrittenOnlyByRecording() throws {
    let old = "proofsheet layout 1\ncell 100 × 20\nvstack  100 × 20 at 0, 0\n  color  60 × 20 at 20, 0\n"
    let options = SnapshotOptions(storage: .text)
    func bar(_ width: CGFloat) -> some View { Color.red.frame(width: width, height: 20) }
    _ = try run(bar(1), .all, options)
    try folder.write(old, to: text)
    #expect(try run(bar(60), .failed, options) == [])
    #expect(
      try run(bar(50), .never, options)[0]
        == "The reference was made by Proofsheet 0.1.0 and this is \(Release.version), which may explain the failure. "
        + "To upgrade safely, see that all snapshots pass with 0.1.0, and then record with the mode 'failed' "
        + "in a commit that changes nothing else.")
    #expect(try folder.text(text) == old)
    _ = try run(bar(60), .all, options)
    #expect(try folder.text(text).hasPrefix("proofsheet layout 2\n"))
  }

  @Test func aNewFaultComesFirst() throws {
    func label(_ width: CGFloat) -> some View { Text("Reset").fixedSize().frame(width: width).clipped() }
    _ = try run(label(80), .all)
    let lines = try run(label(20), .never)
    #expect(lines[1] == "  - new fault: “Reset” loses 11 pt to a clip")
    #expect(lines[2] == "  - width 80 became 20")
  }

  @Test func twoSnapshotsCannotClaimOnePath() throws {
    let store = try SnapshotStore(
      ReferencePlaces(sourceFile: "View.swift", root: folder.path), for: .test,
      options: SnapshotOptions(record: .missing))
    let failures = try ["A.swift:1", "A.swift:2"].map {
      try store.verify(Proof("Card") { box("a") }, matrix: Matrix(widths: [100], typeSizes: [.large]), owner: $0)[0]
        .failure
    }
    #expect(
      failures[1]
        == "Two snapshots claim '\(folder["View/" + name])': this one, and the one at A.swift:1. Give each its own name."
    )
  }

  @Test func onlyOurOwnUnclaimedFilesAreUnused() throws {
    for file in ["a.png", "a.layout.txt", "b.png", "b.layout.txt", "foreign.png"] { try folder.write("", to: file) }
    try folder.write("proofsheet layout 2\ncell 1 × 1\n# preview of \"View.swift\"", to: "preview.layout.txt")
    let unused = UnclaimedReferences(ofTestsIn: [folder.path], claimed: [folder["a"]]).unused
    #expect(unused.flatMap(UnclaimedReferences.files) == [folder["b.layout.txt"], folder["b.png"]])
  }

  @Test func reportsKeepTextAsText() {
    let results = [SnapshotResult(base: "a&b/<i>", failure: "\"</pre><script>\u{1}]]>"), SnapshotResult(base: "c/d")]
    for report in [SnapshotReports.junit(results, gaps: []), SnapshotReports.html(results, gaps: [])].map({
      String(decoding: $0, as: UTF8.self)
    }) {
      #expect(report.contains("&quot;&lt;/pre&gt;&lt;script&gt;"))
      #expect(!["<i>", "<script>", "\u{1}", "]]>", "a&b"].contains { report.contains($0) })
    }
    #expect(
      String(decoding: SnapshotReports.junit(results, gaps: []), as: UTF8.self).contains("tests=\"2\" failures=\"1\""))
  }

  @Test(.snapshots(record: .missing)) func theAssertionRecordsAndThenMatches() {
    func assert() {
      assertSnapshots(of: box("a"), matrix: Matrix(widths: [100], typeSizes: [.large]), directory: folder.path)
    }
    withKnownIssue { assert() }
    assert()
    #expect(folder.names(in: "SnapshotTests").last == "assert.w100-large.png")
  }
}
