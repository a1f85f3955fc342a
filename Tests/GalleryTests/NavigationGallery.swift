import ProofsheetTesting
import Testing

/// A stack with an outline, so that the ends of its bars can be seen.
private struct Page<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View { NavigationStack { content }.border(.gray) }
}

@MainActor struct NavigationGallery {
  private var titled: some View { Block().navigationTitle("Title") }

  @Test func titles() {
    assertGallery(width: 240) {
      Page { titled }
      Page { titled.toolbarTitleDisplayMode(.inlineLarge) }.dynamicTypeSize(.xSmall)
      Page { titled.navigationBarTitleDisplayMode(.inline) }
      Page { titled.toolbarTitleDisplayMode(.inline).toolbar { ToolbarTitleMenu { Button("Unseen") {} } } }
      Page { titled.toolbar(.hidden) }
    }
  }

  @Test func barsInOtherSizeClasses() {
    let page = Page { titled.toolbar { Button("Add", systemImage: "plus") {} } }
    assertGallery(width: 414, in: [.standard]) {
      HStack(alignment: .top, spacing: 4) {
        page.sizeClasses(horizontal: .regular, vertical: .regular)
        VStack(spacing: 4) {
          page.sizeClasses(horizontal: .regular, vertical: .compact)
          page.sizeClasses(horizontal: .compact, vertical: .compact)
        }
      }
    }
  }

  /// An item whose label is a letter.
  private func item(_ letter: String, _ placement: ToolbarItemPlacement) -> some ToolbarContent {
    ToolbarItem(placement: placement) { Button(letter) {} }
  }

  @Test func toolbarPlacements() {
    assertGallery(in: Condition.all) {
      Page {
        Block().toolbar {
          item("A", .navigation)
          item("B", .topBarLeading)
          item("C", .navigationBarLeading)
          item("D", .cancellationAction)
          item("E", .principal)
          item("F", .title)
          item("G", .confirmationAction)
          item("H", .secondaryAction)
          item("I", .keyboard)
        }
      }
      Page {
        Block().toolbar {
          item("J", .automatic)
          item("K", .topBarTrailing)
          item("L", .navigationBarTrailing)
          item("M", .primaryAction)
          item("N", .destructiveAction)
          item("O", .status)
          item("P", .bottomBar)
          ToolbarSpacer(placement: .bottomBar)
          ToolbarItemGroup(placement: .bottomBar) {
            Button("Share", systemImage: "square.and.arrow.up") {}
            Button("Delete", systemImage: "trash", role: .destructive) {}
          }
        }
      }
      Page {
        Block().navigationBarTitle("A title that is far too long for its bar", displayMode: .inline)
          .navigationBarItems(leading: Button("Back") {}, trailing: EditButton())
      }
    }
  }

  @Test func barBackgrounds() {
    let inline = titled.toolbarTitleDisplayMode(.inline)
    let bottomItem = item("Item", .bottomBar)
    assertGallery(width: 240, in: [.standard, .dark]) {
      Page { inline.toolbar { bottomItem }.toolbarBackground(.visible, for: .navigationBar, .bottomBar) }
      Page { inline.toolbarBackground(Color.green).toolbarBackgroundVisibility(.visible) }
      Page { inline.toolbarColorScheme(.dark).toolbarBackgroundVisibility(.visible) }
    }
  }

  /// The large title gives way, and the bars get their backgrounds.
  @Test func scrolledContent() {
    var matrix = Matrix(widths: [200], height: 160, typeSizes: [.large])
    matrix.scrolling = Scrolling(offset: 20)
    assertSnapshots(
      of: NavigationStack {
        ScrollView { Block(height: 300).frame(maxWidth: .infinity) }
          .navigationTitle("Title").toolbar { item("Item", .bottomBar) }
      }, matrix: matrix)
  }

  @Test func search() {
    assertGallery(width: 240, in: Condition.all) {
      Page { List { Text("Row") }.navigationTitle("Title").searchable(text: .constant("")) }
      Page { Block() }.searchable(text: .constant("Text"))
      Page { Block().searchable(text: .constant(""), prompt: "Prompt") }.dynamicTypeSize(.xSmall)
    }
  }
}
