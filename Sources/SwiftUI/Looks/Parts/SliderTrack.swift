struct SliderFigures: Sendable {
  var height: CGFloat
  /// The thumb's diameter.
  var thumb: CGFloat
  var trackThickness: CGFloat
  var trackColor: Color
}

/// A track that is tinted up to its thumb.
struct SliderTrack: View {
  /// From 0 to 1.
  let fraction: CGFloat

  var body: some View {
    chrome { look, _ in
      let slider = look.controls.slider
      GeometryReader { proxy in
        let travel = max(0, proxy.size.width - slider.thumb) * fraction
        let tintedLength = min(proxy.size.width, travel + slider.thumb / 2)
        ZStack(alignment: .leading) {
          Capsule().fill(slider.trackColor).frame(height: slider.trackThickness)
          Capsule().fill(.tint).frame(width: tintedLength, height: slider.trackThickness)
          Thumb().offset(x: travel)
        }
        .frame(height: slider.height)
      }
      .frame(height: slider.height)
    }
  }
}
