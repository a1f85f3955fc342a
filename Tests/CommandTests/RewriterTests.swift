import ProofsheetSource
import Testing

struct RewriterTests {
  @Test func findsMacrosAndProviders() {
    let text = "#Preview { A() }\nstruct B_Previews: PreviewProvider {}\n"
    #expect(Program([SourceFile(path: "Card.swift", text: text)]).sites.map(\.source.line) == [1, 2])
  }
}
