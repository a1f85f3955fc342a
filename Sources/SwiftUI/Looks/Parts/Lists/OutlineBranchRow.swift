struct OutlineBranchFigures: Sendable {
  var chevronFont: Font
}

/// The row of a closed branch.
struct OutlineBranchRow<Label: View>: View {
  let label: Label

  var body: some View {
    chrome { look, _ in
      HStack {
        label.usersContent()
        Spacer()
        Image(systemName: "chevron.forward").font(look.containers.lists.outline.chevronFont).foregroundStyle(.tint)
      }
    }
  }
}
