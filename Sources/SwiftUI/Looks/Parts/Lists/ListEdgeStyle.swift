/// Of a section's edges: its header and its footer.
struct ListEdgeFigures: Sendable {
  var paddingAboveFooter: CGFloat
  var paddingBelowFooter: CGFloat
  var prominentHeaderFont: Font
  var footerFont: Font
  var color: Color
}

extension EnvironmentValues {
  /// Turns a row's styles into those of a header or a footer. A font, a case or a colour that the user chose stays.
  @MainActor mutating func styleListEdge(_ role: SectionMembership.Role) {
    let figures = look.containers.lists.edge
    replaceBaseStyle { TitleAndIconLabelStyle().makeBody(configuration: $0) }

    if role == .header, headerProminence == .increased {
      font = font ?? figures.prominentHeaderFont
      return
    }
    var button = ListEdgeButtonStyle()
    if role == .header {
      let kind = look.containers.lists.kinds[self[ListSettings.self].kind]
      if font == nil { button.kind = kind }
      font = font ?? kind.headerFont
      if kind.capitalizesHeaders, !self[TextSettings.self].hasChosenCase {
        self[TextSettings.self].textCase = .uppercase
      }
    } else {
      font = font ?? figures.footerFont
    }

    if self[InheritedStyles.self].foreground == nil {
      self[InheritedStyles.self].foreground = .init([figures.color], outer: nil, yieldsToControls: true)
    }
    replaceBaseStyle { [button] in button.makeBody(configuration: $0) }
  }
}

/// Keeps from a button the font that a header gives its text.
private struct ListEdgeButtonStyle: PrimitiveButtonStyle {
  /// Nil unless the list chose the header's font.
  var kind: ListKindFigures?

  func makeBody(configuration: Configuration) -> some View {
    let label = configuration.label.transformEnvironment(\.font) { [kind] font in
      guard let kind, font == kind.headerFont else { return }
      font = kind.headerButtonFont ?? font
    }
    label.defaultForeground(configuration.tint)
  }
}
