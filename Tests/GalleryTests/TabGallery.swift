import ProofsheetTesting
import Testing

@MainActor struct TabGallery {
  private var threeTabs: some View {
    TabView(selection: .constant(0)) {
      Tab("Home", systemImage: "house", value: 0) { Block() }
      TabSection("Unseen") { Tab("Mail", systemImage: "envelope", value: 1) { Block() }.badge(3) }
      Tab(value: 2, role: .search) { Block() }.badge(120)
    }
  }

  private func tabs(count: Int, selection: Int = 0) -> some View {
    TabView(selection: .constant(selection)) {
      ForEach(0..<count, id: \.self) { index in
        Block().tabItem { Label("\(index)", systemImage: "star") }.tag(index)
      }
    }
  }

  @Test func bars() {
    assertGallery(in: Condition.all) {
      threeTabs.tabViewStyle(DefaultTabViewStyle())
      tabs(count: 5).tabViewStyle(TabBarOnlyTabViewStyle()).tint(.green)
      tabs(count: 6, selection: 5).tabViewStyle(SidebarAdaptableTabViewStyle())
    }
  }

  @Test func barsInOtherSizeClasses() {
    assertGallery(width: 400, in: [.standard]) {
      threeTabs.sizeClasses(horizontal: .compact, vertical: .compact)
      threeTabs.sizeClasses(horizontal: .regular, vertical: .regular)
      tabs(count: 6).sizeClasses(horizontal: .regular, vertical: .regular)
    }
  }

  @Test func barOptions() {
    let label = Label("Home", systemImage: "house")
    let oversizedIcon = Image(systemName: "square").resizable().frame(idealWidth: 80, idealHeight: 80)
    assertGallery(in: [.standard, .dark]) {
      HStack(alignment: .top) {
        TabView { Block().toolbarBackground(.visible, for: .tabBar).tabItem { label } }
        TabView { NavigationStack { Block().toolbar(.hidden, for: .tabBar) }.tabItem { label } }
        TabView { Block().tabItem { oversizedIcon }.badge(1) }
      }
    }
  }

  @Test func pages() {
    assertGallery(width: 240, in: [.standard, .dark]) {
      Group {
        tabs(count: 3, selection: 1).tabViewStyle(PageTabViewStyle())
        tabs(count: 20, selection: 10).tabViewStyle(.page)
          .indexViewStyle(PageIndexViewStyle(backgroundDisplayMode: .always))
        HStack {
          tabs(count: 1).tabViewStyle(.page)
          tabs(count: 1).tabViewStyle(.page(indexDisplayMode: .always))
          tabs(count: 2).tabViewStyle(.page(indexDisplayMode: .never))
        }
      }
      .frame(height: 44).background(.indigo)
    }
  }
}
