import Testing

@testable import ProofsheetSource

/// What a plan knows of the things that its code could leave to a later run in the same process.
struct LeftoverTests {
  private func plan(_ code: String, preview: String = "Text(\"A\")") throws -> BuildPlan {
    try Planned("\(code)\n#Preview { \(preview) }").plan
  }

  @Test(arguments: [
    ("struct A {}; extension A: Equatable {}", false),
    ("enum A { struct B {} }; extension A.B: Equatable {}", false),
    ("extension String { var a: Int { 1 } }", false),
    ("extension String: Identifiable { public var id: Self { self } }", true),
    ("enum A { struct Color {} }; extension Color: Identifiable { public var id: Self { self } }", true),
    ("typealias A = Int; extension A: Identifiable { public var id: Self { self } }", true),
    ("func a() { NotificationCenter.default.addObserver(forName: nil, object: nil, queue: nil) { _ in } }", true),
  ])
  func codeThatOutlivesItsLibraryIsKnown(code: String, mayAffectOthers: Bool) throws {
    #expect(try plan(code).mayAffectOtherLibraries == mayAffectOthers)
  }

  @Test func aClassIsFoundWhereverItIsDeclared() throws {
    #expect(try !plan("struct A { var b = \"class C\" } // class D").hasClasses)
    #expect(try plan("class A {}").hasClasses)
    #expect(try plan("enum A { actor B { var c = 1 } }").hasClasses)
    #expect(try plan("struct A { func b() { class C {} } }").hasClasses)
    #expect(try plan("", preview: "final class A {}; return Text(\"A\")").hasClasses)
  }
}
