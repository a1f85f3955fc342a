import SwiftUI

/// What a modifier asks of a scale of styles, symbols or sizes.
struct EncodingSettings<Visual> {
  var domain: [Datum]?
  var range: [Visual] = []
  var mapping: ((Datum) -> Visual?)?
}

/// Gives each category of the data one of a list of visuals, in turn.
struct Encoding<Visual> {
  let keys: [Datum]
  private let indices: [Datum: Int]
  private let range: [Visual]
  private let mapping: ((Datum) -> Visual?)?

  init(_ data: [Datum], settings: EncodingSettings<Visual>, usual: [Visual]) {
    keys = ((settings.domain ?? []) + data).uniqued()
    indices = Dictionary(uniqueKeysWithValues: zip(keys, 0...))
    range = settings.range.isEmpty ? usual : settings.range
    mapping = settings.mapping
  }

  subscript(key: Datum) -> Visual { mapping?(key) ?? range[(indices[key] ?? 0) % range.count] }

  /// Nil if the keys are categories.
  var span: ClosedRange<Double>? {
    let numbers = keys.filter { $0.kind != .category }.map(\.number).filter(\.isFinite)
    guard let low = numbers.min(), let high = numbers.max() else { return nil }
    return low...high
  }

  /// Where a number lies among the keys, from 0 to 1.
  func share(of key: Datum, in span: ClosedRange<Double>) -> Double {
    span.upperBound > span.lowerBound ? (key.number - span.lowerBound) / (span.upperBound - span.lowerBound) : 1
  }
}

/// How the data choose the marks' styles and symbols.
struct Palette {
  /// The first six are measured.
  private static let seriesColors: [Color] = [.blue, .green, .orange, .purple, .red, .teal, .yellow]
  private static let usualRamp = [Color.blue.mix(with: Color(.systemBackground), by: 0.8), .blue]
  private static let dashes: [[CGFloat]] = [[], [4, 4], [1, 3], [8, 4], [8, 3, 1, 3]]
  private static let symbolAreas: ClosedRange<CGFloat> = 20...200
  static let lineWidth: CGFloat = 2
  static let symbolSize = CGSize(width: 8, height: 8)

  let styles: Encoding<AnyShapeStyle>
  let symbols: Encoding<AnyShape>
  /// The colours along which numbers are spread, and those numbers' span.
  let ramp: (colors: [Color], span: ClosedRange<Double>)?
  private let lines: Encoding<StrokeStyle>
  private let sizes: Encoding<CGFloat>
  private let sizeSpan: ClosedRange<Double>?
  private let sizeRange: ClosedRange<CGFloat>
  private let plain: AnyShapeStyle

  @MainActor init(_ marks: [Mark], settings: ChartSettings, environment: EnvironmentValues) {
    let all = marks.map(\.style)
    styles = Encoding(
      all.compactMap(\.styleKey), settings: settings.styles, usual: Self.seriesColors.map(AnyShapeStyle.init))
    symbols = Encoding(
      all.compactMap(\.symbolKey), settings: settings.symbols, usual: BasicChartSymbolShape.all.map(AnyShape.init))
    let strokes = Self.dashes.map { StrokeStyle(lineWidth: Self.lineWidth, dash: $0) }
    lines = Encoding(all.compactMap(\.lineStyleKey), settings: settings.lines, usual: strokes)
    sizes = Encoding(all.compactMap(\.symbolSizeKey), settings: settings.sizes, usual: [Self.symbolAreas.lowerBound])
    sizeSpan = settings.sizes.mapping == nil ? sizes.span : nil
    sizeRange = settings.sizeRange ?? Self.symbolAreas
    let rampColors = settings.rampColors.isEmpty ? Self.usualRamp : settings.rampColors
    ramp = settings.styles.mapping == nil ? styles.span.map { (rampColors, $0) } : nil
    plain = environment.hasForegroundStyle ? AnyShapeStyle(.foreground) : AnyShapeStyle(Color.accentColor)
  }

  func style(of mark: MarkStyle) -> AnyShapeStyle {
    if let own = mark.foreground { return own }
    guard let key = mark.styleKey else { return plain }
    guard let (colors, span) = ramp else { return styles[key] }
    let place = styles.share(of: key, in: span) * Double(colors.count - 1)
    let index = place.isFinite ? Int(place).clamped(0, colors.count - 1) : 0
    return AnyShapeStyle(colors[index].mix(with: colors[min(index + 1, colors.count - 1)], by: place - Double(index)))
  }

  func stroke(of mark: MarkStyle) -> StrokeStyle {
    mark.line ?? mark.lineStyleKey.map { lines[$0] }
      ?? StrokeStyle(lineWidth: Self.lineWidth, lineCap: .round, lineJoin: .round)
  }

  /// Nil if the mark asks for none.
  func symbol(of mark: MarkStyle) -> AnyShape? { mark.symbol ?? mark.symbolKey.map { symbols[$0] } }

  func symbolSize(of mark: MarkStyle) -> CGSize {
    guard mark.symbolSize == nil, let key = mark.symbolSizeKey else { return mark.symbolSize ?? Self.symbolSize }
    guard let sizeSpan else { return CGSize(symbolArea: sizes[key]) }
    let share = sizes.share(of: key, in: sizeSpan)
    return CGSize(symbolArea: sizeRange.lowerBound + share * (sizeRange.upperBound - sizeRange.lowerBound))
  }
}
