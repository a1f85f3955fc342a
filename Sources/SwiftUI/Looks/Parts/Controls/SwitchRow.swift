struct SwitchFigures: Sendable {
  var size: CGSize
  /// How far the track reaches past the trailing edge of the room that it takes.
  var overhang: CGFloat
  /// Where no tint is set.
  var onColor: Color
  var offColor: Color
  var thumb: ThumbFigures
  /// From the track's edge.
  var thumbInset: CGFloat
  /// On each side of the flexible space between the label and the switch.
  var gap: CGFloat
}

/// A label with a switch at the trailing edge.
struct SwitchRow: View {
  let configuration: ToggleStyleConfiguration
  /// The style's own tint, which beats an inherited one.
  let tint: Color?

  var body: some View {
    chrome { look, environment in
      let figures = look.controls.toggleSwitch
      HStack(spacing: figures.gap) {
        if !environment.hidesControlLabels {
          configuration.label
          Spacer(minLength: 0)
        }
        Color.clear
          .frame(width: figures.size.width - figures.overhang, height: figures.size.height)
          .overlay(alignment: .leading) { track(figures) }
      }
    }
  }

  private func track(_ figures: SwitchFigures) -> some View {
    let isOn = configuration.isOn
    return Capsule().fill(trackStyle(figures, isOn: isOn))
      .frame(width: figures.size.width, height: figures.size.height)
      .overlay(alignment: isOn ? .trailing : .leading) { Thumb(figures: figures.thumb).padding(figures.thumbInset) }
      .dimmedWhenDisabled()
  }

  private func trackStyle(_ figures: SwitchFigures, isOn: Bool) -> AnyShapeStyle {
    guard isOn else { return AnyShapeStyle(figures.offColor) }
    if let tint { return AnyShapeStyle(tint) }
    return AnyShapeStyle(TintShapeStyle(fallback: figures.onColor))
  }
}
