import Foundation
import Testing

@testable import ProofsheetSource

/// Text in, text out: what is left out for an error. `§` marks its place, and the gap's message is cut from the result.
struct RepairTests {
  private func repaired(_ marked: String, errors: [String] = []) throws -> String {
    let planned = try Planned("import Kit\n\(marked.replacing("§", with: ""))\n#Preview {}")
    var file = RepairedFile(try #require(planned.excerpt("Card.swift")), names: planned.plan.names)
    let offset = "import Kit\n\(marked)".prefix { $0 != "§" }.utf8.count
    for message in errors { _ = file.repair([Fault(offset: offset, message: message)]) }
    let code = file.whole.code.text.tidied.replacing(" func preview() { _Preview {} }", with: "")
    let gapArguments = /"[^"]*, so [^"]*"(, label: "\w+")?(, line: \d+)?(, )?/
    return code.replacing(gapArguments, with: "")
  }

  @Test(arguments: [
    ("Text(\"A\").shimmering(on: true).bold()", "Text(\"A\")._skipping().bold()"),
    ("KFImage(url).fade().frame(width: 4)", "_standIn().frame(width: 4)"),
    ("Marquee(speed: 1) { Text(\"A\") }", "_unwrapped() { Text(\"A\") }"),
    ("Plot3D { BarMark3D() }", "_standIn()"),
    ("Text(Pricing.current)", "Text((_standIn() as String))"),
    ("Text(\"Costs \\(Pricing.current) now\")", "Text(\"Costs \\((_standIn() as String)) now\")"),
    ("Text(\"A\").foregroundStyle(Palettes.ink)", "Text(\"A\")._skipping()"),
    ("List(selection: Picks.all) { Text(\"A\") }", "List() { Text(\"A\") }._skipping()"),
    ("ForEach(a) { KFImage($0) }", "ForEach(a) { _standIn(using: $0) }"),
    (
      "if let a = Photos2.last { Text(a) } else { Text(\"B\") }",
      "if (_standIn() as Bool) { _standIn() } else { Text(\"B\") }"
    ),
  ])
  func aViewLosesOnlyWhatIsMissing(view: String, expected: String) throws {
    let code = try repaired("var body: some View { \(view) }")
    #expect(code == "var body: some View { \(expected) }")
  }

  @Test(arguments: [
    ("class A: Beacon, Equatable, Tracker {}", "class A: Equatable, Any {}"),
    ("struct A { let b: CKRecord.ID? }", "struct A { let b: _Missing<(ID: (), ())>? }"),
    ("func f<T: Beacon>(_ a: any Tracker) {}", "func f<T: Any>(_ a: _Missing<(Tracker: (), ())>) {}"),
    ("@Reducer2 struct A {}", "struct A {}"),
    ("class A { @Injected(\\.b) var b: Int }", "class A { @_StandInWrapper() var b: Int }"),
    ("struct A { @Injected var b: Int }", "struct A { @_StandInWrapper() var b: Int = _standIn() }"),
    ("let a = Beacon()", "let a = (_standIn() as _Missing<(Beacon: (), ())>)"),
    ("func f(a: Int = Beacon.level) {}", "func f(a: Int = _standIn()) {}"),
  ])
  func aDeclarationStays(source: String, expected: String) throws { #expect(try repaired(source) == expected) }

  @Test(arguments: [
    ("func f() { Beacon.start(); g() }", "func f() { _standIn(); g() }"),
    ("func f() { g([Beacon.key: 1, \"b\": Beacon.level]) }", "func f() { g(_standIn()) }"),
    ("func f() { a.b = Beacon.level }", "func f() { _standIn() }"),
    ("class A { init() { b = Beacon.level } }", "class A { init() { b = _standIn() } }"),
    (
      "func f() -> Int { guard let a = Beacon.last else { return 0 }; return a }",
      "func f() -> Int { guard (_standIn() as Bool) else { return 0 }; fatalError() }"
    ),
    ("func f() { let a = Beacon.make(); a.start(); g(a) }", "func f() { let a = _standIn(); _standIn(); g(a) }"),
    (
      "func f(a: Beacon?) -> Int { a?.level ?? 1 }", "func f(a: _Missing<(Beacon: (), ())>?) -> Int { _standIn() ?? 1 }"
    ),
    (
      "extension View { func f() -> some View { §peek() } }", "extension View { func f() -> some View { _skipping() } }"
    ),
  ])
  func codeLosesTheSmallestPiece(source: String, expected: String) throws {
    let code = try repaired(source, errors: source.contains("§") ? ["cannot find 'peek' in scope"] : [])
    #expect(code == expected)
  }

  @Test func anErrorThatComesBackTakesALargerPiece() throws {
    let source = "func f() { g(h(§a)) }"
    let steps = try (1...3).map { try repaired(source, errors: Array(repeating: "no", count: $0)) }
    #expect(steps == ["func f() { g(h(_standIn())) }", "func f() { g(_standIn()) }", "func f() { _standIn() }"])
  }

  @Test func aConformanceThatCannotBeDerivedGetsAStub() throws {
    #expect(
      try repaired("struct §A: Hashable { let b: B }", errors: ["type 'A' does not conform to protocol 'Hashable'"])
        == "struct A: Hashable { public func hash(into hasher: inout Hasher) { _standIn() }; let b: B }")
  }
}
