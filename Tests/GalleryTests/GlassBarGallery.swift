import ProofsheetTesting
import Testing

/// The bars of iOS 26.
@MainActor struct GlassBarGallery {
  private let conditions: [Condition] = [.iOS26, .iOS26Dark]

  private var titled: some View { Block().navigationTitle("Title").navigationSubtitle("Subtitle") }

  private func symbol(_ name: String, _ placement: ToolbarItemPlacement = .automatic) -> some ToolbarContent {
    ToolbarItem(placement: placement) { Button("Unseen", systemImage: name) {} }
  }

  @Test func items() {
    assertGallery(width: 390, in: conditions) {
      NavigationStack {
        titled.toolbar {
          ToolbarItem(placement: .topBarLeading) { Text("Bare") }.sharedBackgroundVisibility(.hidden)
          symbol("star")
          symbol("plus")
          ToolbarSpacer(.fixed)
          symbol("heart", .secondaryAction)
        }
      }
      NavigationStack {
        titled.toolbarTitleDisplayMode(.inline).toolbar {
          ToolbarItem(placement: .cancellationAction) { Button("Cancel") {} }
          ToolbarItem(placement: .confirmationAction) { Button(role: .confirm) {} }
          symbol("trash", .bottomBar)
          ToolbarSpacer(placement: .bottomBar)
          ToolbarItem(placement: .bottomBar) { Button("Next") {}.buttonStyle(.borderedProminent) }
        }
      }
    }
  }

  @Test func search() {
    assertGallery(width: 390, in: conditions) {
      NavigationStack { Block().searchable(text: .constant(""), placement: .navigationBarDrawer) }
      NavigationStack {
        Block().searchable(text: .constant("Text")).toolbar {
          DefaultToolbarItem(kind: .search, placement: .bottomBar)
          symbol("plus", .bottomBar)
        }
      }
    }
  }

  private func tabsWithSearch(selection: Int) -> some View {
    TabView(selection: .constant(selection)) {
      Tab("Home", systemImage: "house", value: 0) { Block() }
      Tab("Books", systemImage: "book", value: 1) { Block() }.badge(3)
      Tab(value: 2, role: .search) { NavigationStack { Block() } }
    }
    .searchable(text: .constant(""))
  }

  @Test func tabs() {
    assertGallery(width: 390, in: conditions) {
      TabView {
        ForEach(0..<4) { index in
          ScrollView { Block(width: nil, height: 300) }.tabItem { Label("Tab \(index)", systemImage: "star") }
        }
      }
      .frame(height: 130)
      tabsWithSearch(selection: 0)
      tabsWithSearch(selection: 2)
    }
  }
}
