import Foundation
import ProofsheetTesting
import Testing

@MainActor struct ButtonGallery {
  /// A button that is ordinary, destructive, tinted and disabled.
  private var states: some View {
    HStack(spacing: 6) {
      Button("Go") {}
      Button("Go", role: .destructive) {}
      Button("Go") {}.tint(.green)
      Button("Go") {}.disabled(true)
    }
  }

  @Test func styles() {
    assertGallery {
      states
      states.buttonStyle(DefaultButtonStyle())
      states.buttonStyle(BorderlessButtonStyle()).foregroundStyle(.purple)
      states.buttonStyle(PlainButtonStyle())
      states.buttonStyle(BorderedButtonStyle())
      states.buttonStyle(BorderedProminentButtonStyle())
      states.buttonStyle(GlassButtonStyle())
      states.buttonStyle(GlassProminentButtonStyle())
    }
  }

  @Test func sizesAndShapes() {
    let shapes: [ButtonBorderShape] = [.automatic, .roundedRectangle, .roundedRectangle(radius: 2), .capsule, .circle]
    assertGallery {
      ForEach(ControlSize.allCases, id: \.self) { size in
        HStack(spacing: 2) {
          ForEach(shapes.indices, id: \.self) { Button("i") {}.buttonBorderShape(shapes[$0]) }
        }
        .buttonStyle(.borderedProminent).controlSize(size)
      }
    }
  }

  @Test func buttonsWithSystemLabels() {
    assertGallery {
      Shelf {
        Button(role: .destructive) {}
        Button(role: .cancel) {}
        Button(role: .confirm) {}
      }
      Shelf {
        Button(role: .close) {}
        Link("Link", destination: URL(filePath: "/"))
        ShareLink(item: "Item")
      }
      Shelf {
        PasteButton(payloadType: String.self) { _ in }
        EditButton()
        EditButton().environment(\.editMode, .constant(.active))
        NavigationLink("Next", value: 1)
      }
      Button("Two\nshort lines") {}
    }
  }

  @Test func labelsAndMenus() {
    let label = Label("Star", systemImage: "star")
    let menu = Menu("Menu") { Button("Unseen") {} }
    assertGallery(in: Condition.all) {
      Shelf {
        label.labelStyle(DefaultLabelStyle())
        label.labelStyle(TitleAndIconLabelStyle()).font(.caption)
        label.labelStyle(IconOnlyLabelStyle())
        label.labelStyle(TitleOnlyLabelStyle())
        Label(title: { Text("Two\nlines") }, icon: { Block() })
      }
      Shelf {
        menu
        menu.menuStyle(DefaultMenuStyle()).disabled(true)
        menu.menuStyle(ButtonMenuStyle()).buttonStyle(.bordered)
        menu.menuStyle(BorderlessButtonMenuStyle()).buttonStyle(.bordered)
      }
    }
  }

  @Test func glass() {
    let panel = Color.clear.frame(width: 40, height: 24)
    assertGallery(width: 240, in: [.standard, .dark]) {
      GlassEffectContainer {
        HStack(spacing: 4) {
          panel.glassEffect()
          panel.glassEffect(.clear)
          panel.glassEffect(.identity)
          panel.glassEffect(.regular.tint(.green))
          panel.glassEffect(in: Rectangle())
        }
      }
      .padding(4).background { Block(width: nil, height: 16) }
    }
  }
}
