import SwiftUI

/// The arrangements of one row of the matrix over a range of widths.
struct Sweep {
  struct Stretch {
    /// The first whole width with this arrangement.
    var start: Int
    var arrangement: Arrangement
  }

  let row: Variant
  let range: ClosedRange<Int>
  private(set) var stretches: [Stretch] = []

  /// Denser among phones' widths, and on both sides of the change of size class.
  private static let samples = [360, 400, 440, 500, 570, 659, 660, 780, 920, 1_100]

  /// Tries every whole width.
  @MainActor init(exactly row: Variant, over range: ClosedRange<Int>, studio: Studio) throws {
    self.row = row
    self.range = range
    for width in range {
      append(Stretch(start: width, arrangement: try studio.arrangement(row, width: CGFloat(width))))
    }
  }

  /// Tries a few widths, and bisects between those that differ. It can miss an arrangement that lies wholly between two
  /// samples with the same one.
  @MainActor init(sampling row: Variant, over range: ClosedRange<Int>, including widths: [Int], studio: Studio) throws {
    self.row = row
    self.range = range
    func sample(_ width: Int) throws -> Stretch {
      Stretch(start: width, arrangement: try studio.arrangement(row, width: CGFloat(width)))
    }
    var low = try sample(range.lowerBound)
    append(low)
    for width in Set(Self.samples + widths + [range.upperBound]).sorted()
    where width > range.lowerBound && width <= range.upperBound {
      var waiting = [try sample(width)]
      while let high = waiting.last {
        if high.arrangement.signature == low.arrangement.signature || high.start - low.start == 1 {
          low = waiting.removeLast()
          append(low)
        } else {
          waiting.append(try sample((low.start + high.start) / 2))
        }
      }
    }
  }

  private mutating func append(_ stretch: Stretch) {
    if stretch.arrangement.signature != stretches.last?.arrangement.signature { stretches.append(stretch) }
  }

  var boundaries: [(before: Stretch, after: Stretch)] { Array(zip(stretches, stretches.dropFirst())) }

  func widths(ofStretch index: Int) -> ClosedRange<Int> {
    stretches[index].start...(index + 1 < stretches.count ? stretches[index + 1].start - 1 : range.upperBound)
  }

  func arrangement(at width: Int) -> Arrangement { (stretches.last { $0.start <= width } ?? stretches[0]).arrangement }
}

extension Studio {
  func arrangement(_ row: Variant, width: CGFloat) throws -> Arrangement {
    Arrangement(try cell(matrix.variant(row, width: width)))
  }

  /// Whether a breakpoint moves when text gets a little wider, and so has the font's error in it.
  func isTextDriven(_ stretch: Sweep.Stretch, row: Variant) throws -> Bool {
    var wider = self
    wider.text = WidenedText(base: text)
    return try wider.arrangement(row, width: CGFloat(stretch.start)).signature != stretch.arrangement.signature
  }
}

/// Text with generous extra spacing, so that even a short word moves a breakpoint by a whole point.
private final class WidenedText: TextMeasuring {
  private let base: any TextMeasuring

  init(base: any TextMeasuring) { self.base = base }

  func shape(_ spans: [TextSpan], language: String, isRightToLeft: Bool) -> ShapedText {
    var spans = spans
    for index in spans.indices { spans[index].kerning += spans[index].size * 0.03 }
    return base.shape(spans, language: language, isRightToLeft: isRightToLeft)
  }

  func symbol(named name: String, weight: Int) -> Symbol { base.symbol(named: name, weight: weight) }
  func runs(inMarkdown source: String) -> [MarkdownRun] { base.runs(inMarkdown: source) }
}
