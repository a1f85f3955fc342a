import ProofsheetTesting
import Testing

private struct Entry: Identifiable {
  let id: String
  var children: [Entry]?
}

@MainActor struct TableGallery {
  private let entries = [Entry(id: "Tree", children: [Entry(id: "Twig")]), Entry(id: "Leaf")]

  @Test func tables() {
    assertGallery(margin: 0) {
      Table(entries) {
        TableColumn("Name", value: \Entry.id)
        TableColumn("Bar") { (_: Entry) in Block(width: nil) }.width(70)
      }
      .tableStyle(InsetTableStyle()).environment(\.horizontalSizeClass, .regular)
      Table(of: Entry.self) {
        TableColumn("Name", value: \Entry.id)
        TableColumn("Unseen", value: \Entry.id)
      } rows: {
        TableRow(Entry(id: "Compact"))
      }
      .tableStyle(AutomaticTableStyle.automatic)
    }
  }

  @Test func outlines() {
    assertGallery(width: 200, margin: 0) {
      List(entries, children: \.children) { Text($0.id) }
      OutlineGroup(entries, children: \.children) { Text($0.id) }
    }
  }
}
