struct SliderFigures: Sendable {
  var height: CGFloat
  var trackThickness: CGFloat
  var trackColor: Color
  var thumb: ThumbFigures
}

/// A slider's track between the labels of its ends.
struct SliderRow<ValueLabel: View>: View {
  /// From 0 to 1.
  let fraction: CGFloat
  let minimumLabel: ValueLabel
  let maximumLabel: ValueLabel

  var body: some View {
    chrome { look, _ in
      HStack {
        minimumLabel.usersContent()
        SliderTrack(fraction: fraction, slider: look.controls.slider)
        maximumLabel.usersContent()
      }
      .dimmedWhenDisabled()
    }
  }
}

/// A track that is tinted up to its thumb.
private struct SliderTrack: View {
  let fraction: CGFloat
  let slider: SliderFigures

  var body: some View {
    GeometryReader { proxy in
      let travel = max(0, proxy.size.width - slider.thumb.diameter) * fraction
      let tintedLength = min(proxy.size.width, travel + slider.thumb.diameter / 2)
      ZStack(alignment: .leading) {
        Capsule().fill(slider.trackColor).frame(height: slider.trackThickness)
        Capsule().fill(.tint).frame(width: tintedLength, height: slider.trackThickness)
        Thumb(figures: slider.thumb).offset(x: travel)
      }
      .frame(height: slider.height)
    }
    .frame(height: slider.height)
  }
}
