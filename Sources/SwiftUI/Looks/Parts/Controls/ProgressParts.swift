struct ProgressFigures: Sendable {
  var barHeight: CGFloat
  /// Between a bar and its labels.
  var barGap: CGFloat
  /// The empty part of a bar, also in a gauge.
  var trackColor: Color
  /// Between a spinner and its labels.
  var spinnerGap: CGFloat
  var spinnerLabelStyle: HierarchicalShapeStyle
  var currentValue: MinorText
}

/// A bar between its label and its current value.
struct LinearProgress: View {
  let configuration: ProgressViewStyleConfiguration
  /// The style's own tint, which beats an inherited one.
  let tint: Color?

  var body: some View {
    chrome { look, _ in
      let progress = look.controls.progress
      let style = tint.map { AnyShapeStyle($0) } ?? AnyShapeStyle(.tint)
      VStack(alignment: .leading, spacing: progress.barGap) {
        configuration.label
        LevelBar(fraction: configuration.fractionCompleted ?? 0, height: progress.barHeight, style: style)
        configuration.currentValueLabel.minorText(progress.currentValue)
      }
    }
  }
}

/// A spinner above its label and its current value.
struct CircularProgress: View {
  let configuration: ProgressViewStyleConfiguration
  /// The style's own tint, which beats an inherited one.
  let tint: Color?

  var body: some View {
    chrome { look, _ in
      let progress = look.controls.progress
      VStack(spacing: progress.spinnerGap) {
        Spinner(tint: tint)
        configuration.label.foregroundStyle(progress.spinnerLabelStyle)
        configuration.currentValueLabel.minorText(progress.currentValue)
      }
    }
  }
}

/// A track that is filled from the leading edge.
struct LevelBar: View {
  /// From 0 to 1.
  let fraction: CGFloat
  let height: CGFloat
  var style = AnyShapeStyle(.tint)

  var body: some View {
    chrome { look, _ in
      Capsule().fill(look.controls.progress.trackColor).overlay { level.fill(style) }.frame(height: height)
    }
  }

  /// Any level above zero shows as at least a dot.
  private var level: AnyShape {
    AnyShape(Capsule()) { [fraction] outline, rect in
      let dotWidth = min(rect.width, rect.height)
      let width = fraction > 0 ? max(rect.width * fraction, dotWidth) : 0
      outline.path = Capsule().path(in: CGRect(x: rect.minX, y: rect.minY, width: width, height: rect.height))
    }
  }
}
