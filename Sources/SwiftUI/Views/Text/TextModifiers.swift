/// - Support: exact
extension View {
  func text(_ change: @escaping (inout TextSettings) -> Void) -> Resolver {
    changingEnvironment { change(&$0[TextSettings.self]) }
  }

  public func font(_ font: Font?) -> some View { text { $0.attributes.font = font } }
  public func fontWeight(_ weight: Font.Weight?) -> some View {
    text {
      $0.attributes.weight = weight
      $0.attributes.isBold = nil
    }
  }
  /// - Support: approximate
  public func fontDesign(_ design: Font.Design?) -> some View { text { $0.attributes.design = design } }
  public func bold(_ isActive: Bool = true) -> some View { text { $0.attributes.isBold = isActive } }
  public func italic(_ isActive: Bool = true) -> some View { text { $0.attributes.isItalic = isActive } }
  /// - Support: approximate
  public func monospaced(_ isActive: Bool = true) -> some View { fontDesign(isActive ? .monospaced : nil) }
  public func monospacedDigit() -> some View { text { $0.attributes.hasMonospacedDigits = true } }
  public func kerning(_ kerning: CGFloat) -> some View { text { $0.attributes.kerning = kerning } }
  public func tracking(_ tracking: CGFloat) -> some View { kerning(tracking) }
  public func baselineOffset(_ offset: CGFloat) -> some View { text { $0.attributes.baselineOffset = offset } }

  /// - Support: approximate
  public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> some View
  {
    text { $0.attributes.underline = Text.LineStyle(isActive, pattern: pattern, color: color) }
  }

  /// - Support: approximate
  public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> some View
  {
    text { $0.attributes.strikethrough = Text.LineStyle(isActive, pattern: pattern, color: color) }
  }

  public func textCase(_ textCase: Text.Case?) -> some View {
    text {
      $0.textCase = textCase
      $0.hasChosenCase = true
    }
  }
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View { text { $0.alignment = alignment } }
  public func truncationMode(_ mode: Text.TruncationMode) -> some View { text { $0.truncation = mode } }
  public func lineSpacing(_ spacing: CGFloat) -> some View { text { $0.lineSpacing = spacing } }
  public func minimumScaleFactor(_ factor: CGFloat) -> some View { text { $0.minimumScale = factor } }

  /// Text is never tightened, so it may be cut a character earlier than on iOS.
  /// - Support: inert
  public func allowsTightening(_ isAllowed: Bool) -> some View { self }

  private func lines(_ least: Int, _ most: Int?) -> Resolver {
    text {
      $0.minimumLines = least
      $0.maximumLines = most
    }
  }

  public func lineLimit(_ limit: Int?) -> some View { lines(1, limit) }
  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View { lines(reservesSpace ? limit : 1, limit) }
  public func lineLimit(_ limit: ClosedRange<Int>) -> some View { lines(limit.lowerBound, limit.upperBound) }
  public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lines(limit.lowerBound, nil) }
  public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lines(1, limit.upperBound) }
}
