import ProofsheetTesting
import Testing

@MainActor struct IOS26ListGallery {
  private var sections: some View {
    List {
      Section(header: Text("Head"), footer: Text("Foot")) {
        Text("One")
        Text("Two")
      }
      Section { Text("Bare") }
      Section("Last") { Text("End") }
    }
  }

  @Test func styles() {
    assertGallery(width: 400, margin: 0, in: [.iOS26, .iOS26Dark]) {
      HStack(alignment: .top, spacing: 4) {
        sections.listStyle(.insetGrouped).frame(width: 160)
        sections.listStyle(.grouped)
        sections.listStyle(.plain)
      }
    }
  }

  @Test func rows() {
    assertGallery(margin: 0, in: [.iOS26, .iOS26Dark]) {
      NavigationStack {
        Form {
          NavigationLink(value: 1) { Label("Link", systemImage: "star").badge(2) }
          Toggle("Switch", isOn: .constant(true))
          TextField("Field", text: .constant(""))
          Picker("Segments", selection: .constant(0)) { ForEach(0..<2) { Text("\($0)") } }.pickerStyle(.segmented)
          Block(height: 30)
        }
        .contentMargins(.top, 4)
      }
    }
  }

  @Test func editing() {
    assertGallery(width: 240, margin: 0, in: [.iOS26, .iOS26Dark]) {
      List { ForEach(0..<2) { Text("\($0)").deleteDisabled($0 == 1) }.onDelete { _ in }.onMove { _, _ in } }
        .environment(\.editMode, .constant(.active))
    }
  }
}
