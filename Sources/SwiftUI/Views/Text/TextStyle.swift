extension Font {
  /// A role that text has, which sets its size at each Dynamic Type size.
  public enum TextStyle: Int, CaseIterable, Hashable, Sendable {
    case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2

    package struct Metrics {
      package let size: CGFloat
      /// From baseline to baseline.
      let pitch: CGFloat
    }

    package func metrics(at typeSize: DynamicTypeSize) -> Metrics { runningFigures.metrics(at: typeSize) }

    /// The factor by which a length that follows this style grows.
    func growth(at typeSize: DynamicTypeSize) -> CGFloat { runningFigures.growth(at: typeSize) }

    /// In the look of the running app, or in the default look outside a session.
    private var runningFigures: TextStyleFigures { RunningApp.current.environment.look.basics.text.styles[self] }
  }
}
