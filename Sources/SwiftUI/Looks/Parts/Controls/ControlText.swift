struct ControlTextFigures: Sendable {
  /// The size of the body font at the default type size. A figure that grows with a font is given for this size.
  var referenceSize: CGFloat
  /// A line's height in a field or an editor, as a multiple of the font's size.
  var lineHeightFactor: CGFloat
  /// The views of a label after the first.
  var subtitle: MinorText
}

/// Text that matters less than the title beside it.
struct MinorText: Sendable {
  var font: Font
  var style: HierarchicalShapeStyle
}

extension View {
  func minorText(_ text: MinorText) -> some View { font(text.font).foregroundStyle(text.style) }

  /// One line in a font that iOS itself fixes, so that no check blames the user for it.
  func controlText(_ font: Font) -> some View {
    text { settings in
      settings.attributes.font = font
      settings.isSystemChrome = true
    }
    .lineLimit(1)
  }
}

extension EnvironmentValues {
  /// The height of a line of editable text in the inherited font.
  var editableLineHeight: CGFloat {
    let fontSize = self[TextSettings.self].attributes.resolvedFont.span("", in: self).size
    return fontSize * look.controls.text.lineHeightFactor
  }
}

extension _StylePart {
  /// A label whose views after the first are subtitles.
  init(titles view: some View) {
    let titles = Resolver { context, list in
      let nodes = context.nodes(of: view)
      list.nodes += nodes.prefix(1)
      guard nodes.count > 1 else { return }
      // A node cannot be restyled, so the label is resolved again for its subtitles.
      let asSubtitles = view.minorText(context.environment.look.controls.text.subtitle)
      list.nodes += context.nodes(of: asSubtitles).dropFirst()
    }
    self.init(titles, groupedAlong: .vertical)
  }
}
