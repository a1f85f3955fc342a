struct LinearGaugeFigures: Sendable {
  var capacityHeight: CGFloat
  var accessoryCapacityHeight: CGFloat
  /// Between an accessory's bar and its labels.
  var accessoryGap: CGFloat
  var accessoryValue: MinorText
  var markedTrackHeight: CGFloat
  /// For a track with a marker, where no tint is set.
  var markedTrackColor: Color
  var marker: GaugeMarkerFigures
}

/// A thick bar, with its label above and its value below.
struct LinearCapacityGauge: View {
  let configuration: GaugeStyleConfiguration

  var body: some View {
    chrome { look, _ in
      let bar = LevelBar(fraction: configuration.value, height: look.controls.linearGauge.capacityHeight)
      VStack {
        configuration.label
        configuration.betweenBounds(bar)
        configuration.currentValueLabel
      }
    }
  }
}

/// A thin bar, with its labels at the leading edge.
struct AccessoryCapacityGauge: View {
  let configuration: GaugeStyleConfiguration

  var body: some View {
    chrome { look, _ in
      let gauge = look.controls.linearGauge
      VStack(alignment: .leading, spacing: gauge.accessoryGap) {
        configuration.label
        configuration.betweenBounds(LevelBar(fraction: configuration.value, height: gauge.accessoryCapacityHeight))
        configuration.currentValueLabel.minorText(gauge.accessoryValue)
      }
    }
  }
}

/// A track with a marker at the current value.
struct MarkedLinearGauge: View {
  let configuration: GaugeStyleConfiguration

  var body: some View {
    chrome { look, _ in configuration.betweenBounds(track(look.controls.linearGauge)) }
  }

  /// The marker's centre travels between the centres of the track's round ends.
  private func track(_ gauge: LinearGaugeFigures) -> some View {
    let tint = TintShapeStyle(fallback: gauge.markedTrackColor)
    let endRadius = gauge.markedTrackHeight / 2
    return Capsule().fill(tint)
      .frame(height: gauge.markedTrackHeight)
      .overlay {
        WidthReader { width in
          let travel = (width - 2 * endRadius) * configuration.value
          GaugeMarker(figures: gauge.marker, tint: tint).position(x: endRadius + travel, y: endRadius)
        }
      }
  }
}

extension GaugeStyleConfiguration {
  @MainActor fileprivate func betweenBounds(_ bar: some View) -> some View {
    HStack {
      minimumValueLabel
      bar
      maximumValueLabel
    }
  }
}
