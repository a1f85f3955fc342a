struct CircularGaugeFigures: Sendable {
  /// An open ring with a marker.
  struct Dial: Sendable {
    /// In degrees, clockwise from the right.
    var startAngle: Double
    /// In degrees.
    var sweep: Double
    var marker: GaugeMarkerFigures
    var valueFont: Font
    /// For the labels in the ring's opening.
    var footFont: Font
    var footGap: CGFloat
  }

  /// A closed ring that fills up.
  struct Capacity: Sendable {
    /// In degrees, clockwise from the right.
    var startAngle: Double
    var trackOpacity: Double
    var valueFont: Font
  }

  var diameter: CGFloat
  var ringWidth: CGFloat
  /// Where no tint is set.
  var color: Color
  /// From the ring's outer edge to the value in its middle.
  var valueInset: CGFloat
  /// How far text may shrink to fit.
  var leastTextScale: CGFloat
  var dial: Dial
  var capacity: Capacity
}

/// An open ring with a marker at the current value.
struct DialGauge: View {
  private static let degreesInTurn = 360.0

  let configuration: GaugeStyleConfiguration

  var body: some View {
    chrome { look, _ in
      let gauge = look.controls.circularGauge
      let dial = gauge.dial
      gauge.arc(from: dial.startAngle, turns: dial.sweep / Self.degreesInTurn)
        .overlay { marker(gauge) }
        .overlay { configuration.currentValueLabel.controlText(dial.valueFont).padding(gauge.valueInset) }
        .overlay(alignment: .bottom) { foot(dial) }
        .minimumScaleFactor(gauge.leastTextScale)
        .frame(width: gauge.diameter, height: gauge.diameter)
    }
  }

  private func marker(_ gauge: CircularGaugeFigures) -> some View {
    let angle = Angle.degrees(gauge.dial.startAngle + gauge.dial.sweep * configuration.value).radians
    let radius = (gauge.diameter - gauge.ringWidth) / 2
    return GaugeMarker(figures: gauge.dial.marker, tint: gauge.tint).offset(
      x: radius * cos(angle), y: radius * sin(angle))
  }

  /// The opening has room for the bounds or for the label, and not for both.
  private func foot(_ dial: CircularGaugeFigures.Dial) -> some View {
    HStack(spacing: dial.footGap) {
      if configuration.minimumValueLabel == nil { configuration.label }
      configuration.minimumValueLabel
      configuration.maximumValueLabel
    }
    .controlText(dial.footFont)
    .labelStyle(.iconOnly)
  }
}

/// A ring that is filled up to the current value.
struct RingGauge: View {
  let configuration: GaugeStyleConfiguration

  var body: some View {
    chrome { look, _ in
      let gauge = look.controls.circularGauge
      let middle = configuration.currentValueLabel ?? configuration.label
      Circle().strokeBorder(gauge.tint.opacity(gauge.capacity.trackOpacity), lineWidth: gauge.ringWidth)
        .overlay {
          gauge.arc(from: gauge.capacity.startAngle, turns: configuration.value)
          middle.controlText(gauge.capacity.valueFont).padding(gauge.valueInset)
        }
        .minimumScaleFactor(gauge.leastTextScale)
        .frame(width: gauge.diameter, height: gauge.diameter)
    }
  }
}

extension CircularGaugeFigures {
  fileprivate var tint: TintShapeStyle { TintShapeStyle(fallback: color) }

  /// A part of the ring, with round ends.
  @MainActor fileprivate func arc(from startAngle: Double, turns: CGFloat) -> some View {
    Circle().inset(by: ringWidth / 2)
      .trim(to: turns)
      .rotation(.degrees(startAngle))
      .stroke(tint, style: StrokeStyle(lineWidth: ringWidth, lineCap: .round))
  }
}
