import ProofsheetTesting
import Testing

@MainActor struct GroupingGallery {
  @Test func controlGroups() {
    let group = ControlGroup("Edit") {
      Button("Add", systemImage: "plus") {}
      Button("Remove", systemImage: "minus") {}
    }
    assertGallery {
      HStack {
        group
        group.controlGroupStyle(AutomaticControlGroupStyle())
        group.controlGroupStyle(PaletteControlGroupStyle())
      }
      Shelf {
        group.controlGroupStyle(NavigationControlGroupStyle()).labelStyle(.iconOnly)
        group.controlGroupStyle(MenuControlGroupStyle())
        group.controlGroupStyle(CompactMenuControlGroupStyle())
      }
    }
  }

  @Test func disclosuresAndLabeledContent() {
    assertGallery(width: 240, in: Condition.all) {
      DisclosureGroup("Closed") { Block() }
      DisclosureGroup("Open", isExpanded: .constant(true)) { Block() }
        .disclosureGroupStyle(AutomaticDisclosureGroupStyle()).tint(.green)
      LabeledContent("Key", value: "Value")
      LabeledContent("Key", value: "Tight").labeledContentStyle(AutomaticLabeledContentStyle()).fixedSize()
      LabeledContent("Unseen", value: "Alone").labelsHidden()
    }
  }

  @Test func groupBoxes() {
    assertGallery(width: 240) {
      HStack(alignment: .top) {
        GroupBox("Box") { GroupBox { GroupBox { Block() } } }
        GroupBox { Block() }.groupBoxStyle(DefaultGroupBoxStyle()).backgroundStyle(.green)
      }
    }
  }

  @Test func unavailableContent() {
    assertGallery {
      ContentUnavailableView(
        label: { Label("Empty", systemImage: "tray") }, description: { Text("No mail") },
        actions: { Button("Reload") {} }
      )
      .fixedSize().border(.gray)
      ContentUnavailableView.search(text: "a")
    }
  }
}
