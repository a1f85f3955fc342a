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

  struct Divider: Sendable {
    var size: CGSize
    var color: Color
  }

  /// As it is drawn.
  var height: CGFloat
  /// How far it reaches below the room that it takes.
  var overhang: CGFloat
  var cornerRadius: CGFloat
  var fill: Color
  var font: Font
  var chosenFont: Font
  var labelColor: Color
  /// On each side of a segment's label, at the least.
  var labelPadding: CGFloat
  /// On each side of the widest label, at the control's ideal size.
  var idealLabelPadding: CGFloat
  /// Between two segments of which neither is chosen.
  var divider: Divider?
  var highlight: Highlight
}

/// Equal segments. As on iOS, they do not grow with the type size.
struct SegmentedPicker: View {
  let options: PickerOptions

  var body: some View {
    chrome { look, _ in
      let segments = look.controls.segments
      options.arranged(chosenFont: segments.chosenFont) { views, selected in
        EqualSegments(idealSlack: 2 * (segments.idealLabelPadding - segments.labelPadding)) {
          ForEach(views.indices, id: \.self) { index in segment(views[index], at: index, selected: selected, segments) }
        }
      }
      .controlText(segments.font)
      .labelStyle(.titleOnly)
      .foregroundStyle(segments.labelColor)
      .background(segments.fill, in: .rect(cornerRadius: segments.cornerRadius))
      .padding(.bottom, -segments.overhang)
      .dimmedWhenDisabled()
    }
  }

  private func segment(_ option: Resolver, at index: Int, selected: Int?, _ segments: SegmentFigures) -> some View {
    let isSelected = index == selected
    let followsSelected = index - 1 == selected
    let hasDivider = index > 0 && !isSelected && !followsSelected
    return option.padding(.horizontal, segments.labelPadding)
      .frame(minWidth: 0, maxWidth: .infinity)
      .frame(height: segments.height)
      .background { if isSelected { panel(segments.highlight) } }
      .overlay(alignment: .leading) {
        if hasDivider, let divider = segments.divider {
          divider.color.frame(width: divider.size.width, height: divider.size.height)
        }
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

/// Shares the width equally. With no width on offer, every segment gets what the widest needs.
private struct EqualSegments: StockLayout {
  /// What each segment then gets on top of that.
  let idealSlack: CGFloat

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let ideals = subviews.map { $0.sizeThatFits(.unspecified) }
    guard let widest = ideals.map(\.width).max() else { return .zero }
    let width = proposal.width ?? (widest + idealSlack) * CGFloat(ideals.count)
    return CGSize(width: width, height: ideals[0].height)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    let width = bounds.width / CGFloat(subviews.count)
    for (index, subview) in subviews.enumerated() {
      let corner = bounds.origin.moved(x: CGFloat(index) * width)
      subview.place(at: corner, proposal: ProposedViewSize(width: width, height: bounds.height))
    }
  }
}
