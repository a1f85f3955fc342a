import Proofsheet
import Testing

struct SpellingTests {
  @Test func suggestsOnlyNearMisses() {
    #expect(Spelling.nearest(to: "rendre", in: ["layout", "render"]) == "render")
    #expect(Spelling.nearest(to: "paint", in: ["layout", "render"]) == nil)
  }
}
