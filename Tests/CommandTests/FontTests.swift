import Foundation
import ProofsheetText
import Testing

struct FontTests {
  @Test func missingSystemFontNamesItsPackage() async throws {
    let workspace = try Workspace(card: "#Preview { Color.red }")
    try await workspace.run("layout Card.swift", environment: ["PROOFSHEET_FONT_PATH": workspace.folder.path])
      .expectRefusal(
        "The font Inter is not installed. Install the Debian package fonts-inter, or set PROOFSHEET_FONT_PATH to a folder with Inter-Regular.otf."
      )
  }

  @Test func otherMissingFontsAreWarnings() async throws {
    let workspace = try Workspace(
      card: """
        #Preview {
          Text("a").monospaced()
          Text("中")
          Image(systemName: "trash")
        }
        """)
    let inter = try #require(FontCatalog().file(StockFont.samples[0])).face.file
    try workspace.write(Data(contentsOf: URL(filePath: inter)), to: "fonts/Inter-Regular.otf")
    let fonts = ["PROOFSHEET_FONT_PATH": workspace.folder.path + "/fonts"]
    try await workspace.run("layout Card.swift \(oneCell)", environment: fonts).expect(
      status: 0,
      errors:
        "Card.swift:3: warning: The font JetBrainsMono-Regular.ttf is missing, so Inter is drawn. Install fonts-jetbrains-mono.",
      "Card.swift:4: warning: No font has 中 (U+4E2D), so boxes are drawn. Install fonts-noto-cjk.",
      "Card.swift:5: warning: The icon font is missing, so symbols are drawn as placeholders. Install python-qtawesome-common."
    )
  }
}
