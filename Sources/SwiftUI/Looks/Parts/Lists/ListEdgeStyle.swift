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
    if role == .header {
      let kind = look.containers.lists.kinds[self[ListSettings.self].kind]
      font = font ?? kind.headerFont
      if kind.capitalizesHeaders, !self[TextSettings.self].hasChosenCase {
        self[TextSettings.self].textCase = .uppercase
      }
    } else {
      font = font ?? figures.footerFont
    }

    guard self[InheritedStyles.self].foreground == nil else { return }
    self[InheritedStyles.self].foreground = .init([figures.color], outer: nil)
    // A button would take that colour for the user's choice, and lose its tint.
    replaceBaseStyle { (button: PrimitiveButtonStyleConfiguration) in button.label.foregroundStyle(.tint) }
  }
}
