struct SliderFigures: Sendable {
  /// The dots under the values at which a slider with a step can stop.
  struct Ticks: Sendable {
    var diameter: CGFloat
    /// From the middle of the track to the middle of a dot.
    var drop: CGFloat
    var color: Color
  }

  var height: CGFloat
  var trackThickness: CGFloat
  var trackColor: Color
  var thumb: ThumbFigures
  var ticks: Ticks?
}

/// A slider's track between the labels of its ends.
struct SliderRow<ValueLabel: View>: View {
  /// From 0 to 1.
  let fraction: CGFloat
  /// A step's share of the range. Nil for a slider that moves freely.
  let step: CGFloat?
  let minimumLabel: ValueLabel
  let maximumLabel: ValueLabel

  var body: some View {
    chrome { look, _ in
      HStack {
        minimumLabel.usersContent()
        SliderTrack(fraction: fraction, step: step, slider: look.controls.slider)
        maximumLabel.usersContent()
      }
      .dimmedWhenDisabled()
    }
  }
}

/// A track that is tinted up to its thumb.
private struct SliderTrack: View {
  let fraction: CGFloat
  let step: CGFloat?
  let slider: SliderFigures

  var body: some View {
    WidthReader { width in
      let travel = max(0, width - slider.thumb.size.width) * fraction
      let tintedLength = min(width, travel + slider.thumb.size.width / 2)
      ZStack(alignment: .leading) {
        Capsule().fill(slider.trackColor).frame(height: slider.trackThickness)
        Capsule().fill(.tint).frame(width: tintedLength, height: slider.trackThickness)
        if let step, let ticks = slider.ticks {
          TickDots(step: step, inset: slider.thumb.size.width / 2, ticks: ticks).fill(ticks.color)
        }
        Thumb(figures: slider.thumb).offset(x: travel)
      }
      .frame(height: slider.height)
    }
    .frame(height: slider.height)
  }
}

/// A dot under each place where the thumb's middle can rest. Dots that would touch are left out.
private struct TickDots: Shape {
  /// A range that falls short of a whole step by less than this share of it still has that step.
  private static let slack: CGFloat = 1e-6

  let step: CGFloat
  let inset: CGFloat
  let ticks: SliderFigures.Ticks

  func path(in rect: CGRect) -> Path {
    let pitch = (rect.width - 2 * inset) * step
    guard pitch > ticks.diameter, pitch.isFinite else { return Path() }
    let size = CGSize(width: ticks.diameter, height: ticks.diameter)
    return Path { path in
      for index in 0...Int(1 / step + Self.slack) {
        let center = CGPoint(x: rect.minX + inset + CGFloat(index) * pitch, y: rect.midY + ticks.drop)
        path.addEllipse(in: CGRect(center: center, size: size))
      }
    }
  }
}
