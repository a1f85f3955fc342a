struct SegmentFigures: Sendable {
  /// The panel behind the chosen segment.
  struct Highlight: Sendable {
    var inset: CGFloat
    var cornerRadius: CGFloat
    var color: Color
    var shadowColor: Color
    /// How far the shadow reaches past the panel on each side, and how far it is moved down.
    var shadowSpread: CGFloat
  }

  var height: CGFloat
  var cornerRadius: CGFloat
  var fill: Color
  var font: Font
  var labelColor: Color
  /// On each side of a segment's label.
  var labelPadding: CGFloat
  var dividerSize: CGSize
  var dividerColor: Color
  var highlight: Highlight
}

/// Equal segments. As on iOS, they do not grow with the type size.
struct SegmentedPicker: View {
  let options: PickerOptions

  var body: some View {
    chrome { look, _ in
      let segments = look.controls.segments
      options.arranged { views, selected in
        HStack(spacing: 0) {
          ForEach(views.indices, id: \.self) { index in segment(views[index], at: index, selected: selected, segments) }
        }
      }
      .controlText(segments.font)
      .labelStyle(.titleOnly)
      .foregroundStyle(segments.labelColor)
      .background(segments.fill, in: .rect(cornerRadius: segments.cornerRadius))
      .dimmedWhenDisabled()
    }
  }

  private func segment(_ option: Resolver, at index: Int, selected: Int?, _ segments: SegmentFigures) -> some View {
    let isSelected = index == selected
    let followsSelected = index - 1 == selected
    let hasDivider = index > 0 && !isSelected && !followsSelected
    let divider = segments.dividerSize
    return option.padding(.horizontal, segments.labelPadding)
      .frame(minWidth: 0, maxWidth: .infinity)
      .frame(height: segments.height)
      .background { if isSelected { panel(segments.highlight) } }
      .overlay(alignment: .leading) {
        if hasDivider { segments.dividerColor.frame(width: divider.width, height: divider.height) }
      }
  }

  private func panel(_ highlight: SegmentFigures.Highlight) -> some View {
    let spread = highlight.shadowSpread
    return RoundedRectangle(cornerRadius: highlight.cornerRadius)
      .fill(highlight.color)
      .background {
        RoundedRectangle(cornerRadius: highlight.cornerRadius + spread)
          .fill(highlight.shadowColor)
          .padding(-spread)
          .offset(y: spread)
      }
      .padding(highlight.inset)
  }
}
