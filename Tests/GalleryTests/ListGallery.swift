import ProofsheetTesting
import Testing

@MainActor struct ListGallery {
  /// Sections with a header and a footer, with neither, and with a header after another section.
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

  private var rows: some View {
    List {
      Text("One")
      Text("Two")
    }
  }

  @Test func styles() {
    assertGallery(width: 389, margin: 0, in: Condition.all) {
      HStack(alignment: .top, spacing: 4) {
        sections.listStyle(InsetGroupedListStyle()).frame(width: 160)
        sections.listStyle(GroupedListStyle())
        sections.listStyle(PlainListStyle())
      }
    }
  }

  /// The margins are wider from this width on.
  @Test func stylesOnALargePhone() {
    assertGallery(width: 390, margin: 0, in: [.standard]) {
      HStack(alignment: .top, spacing: 4) {
        sections.listStyle(DefaultListStyle())
        sections.listStyle(GroupedListStyle())
        sections.listStyle(InsetListStyle())
      }
    }
  }

  @Test func spacingAndBackgrounds() {
    assertGallery(width: 389, margin: 0, in: [.standard]) {
      HStack(alignment: .top, spacing: 4) {
        rows.listStyle(SidebarListStyle())
        rows.listStyle(.grouped)
        rows.listStyle(.plain)
      }
      .listRowSpacing(6)
      HStack(alignment: .top, spacing: 4) {
        rows.scrollContentBackground(.hidden).background(.yellow)
        rows.contentMargins(.top, 5)
        rows.environment(\.defaultMinListRowHeight, 60)
      }
    }
  }

  @Test func sectionOptions() {
    assertGallery(width: 389, margin: 0, in: [.standard, .dark]) {
      HStack(alignment: .top, spacing: 4) {
        List {
          Section("Large") { Text("One") }.headerProminence(.increased)
          Section { Text("Two") }
          Section { Text("Three") }.listSectionSpacing(50)
        }
        .listSectionSpacing(.compact)
        List {
          Section(header: Label("Case", systemImage: "star").textCase(nil), footer: Button("Button") {}) { Text("One") }
            .listSectionSeparatorTint(.red)
          Section("Tall") { Text("Two") }.listSectionSeparator(.hidden)
        }
        .listStyle(.grouped).environment(\.defaultMinListHeaderHeight, 50)
      }
    }
  }

  @Test func rowOptions() {
    assertGallery(width: 240, margin: 0, in: Condition.all) {
      NavigationStack {
        List {
          Text("Fill").listRowBackground(Color.yellow).listRowSeparatorTint(.red)
          Text("Inset").listRowInsets(EdgeInsets(top: 2, leading: 40, bottom: 12, trailing: 0))
          Text("Hidden").listRowSeparator(.hidden, edges: .bottom)
          Text("Guides").alignmentGuide(.listRowSeparatorLeading) { _ in 10 }
            .alignmentGuide(.listRowSeparatorTrailing) { $0.width }
          Text("Badge").badge(3)
          Label("Icon", systemImage: "star")
          Label("Tint", systemImage: "star").listItemTint(Color.green)
          Label("Grey", systemImage: "star").listItemTint(ListItemTint.monochrome)
          NavigationLink(value: 1) { Text("Link").badge(2) }
          NavigationLink(value: 2) { Block(width: nil) }.disabled(true)
        }
      }
      .listStyle(.plain)
    }
  }

  /// Content counts as one line of text until it is taller than 36 pt.
  @Test func rowHeights() {
    assertGallery(width: 240, margin: 0, in: [.standard]) {
      HStack(alignment: .top, spacing: 4) {
        ForEach([DynamicTypeSize.xSmall, .large, .xxxLarge, .accessibility1], id: \.self) { size in
          List {
            Block(height: 36)
            Block(height: 37)
            Block(height: 30)
          }
          .listStyle(.plain).dynamicTypeSize(size)
        }
      }
    }
  }

  @Test func editingAndSelection() {
    let selectable = List(0..<2, selection: .constant(Set([0]))) { Text("\($0)") }
    assertGallery(width: 400, margin: 0, in: Condition.all) {
      HStack(alignment: .top, spacing: 4) {
        List {
          ForEach(0..<3) { Text("\($0)").deleteDisabled($0 == 1).moveDisabled($0 == 2) }
            .onDelete { _ in }.onMove { _, _ in }
          NavigationLink("Link", value: 1)
        }
        .environment(\.editMode, .constant(.active))
        VStack(spacing: 0) {
          selectable.environment(\.editMode, .constant(.active))
          selectable
        }
      }
      .listStyle(.plain)
    }
  }
}
