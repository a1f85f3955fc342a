import Foundation
import ProofsheetDrawing

/// The widths of iOS's system font at one size, weight and slant. Lengths are ems.
struct SanFrancisco: Equatable {
  typealias Figures = SanFranciscoFigures

  /// San Francisco's mathematical signs have one width, which is taken to be that of its monospaced digits.
  private static let monospacedDigit = AdvanceTable.shared.entry(for: "+").map {
    AdvanceTable.Entry(advances: $0.advances, isEstimated: true)
  }

  /// How much each column of the table counts.
  private let advanceShares: SIMD8<Double>
  private let kerningShares: SIMD4<Double>
  private let tracking: Double
  private let hasMonospacedDigits: Bool
  /// Light weights borrow regular's kerning, and only the regular italic was recorded.
  let isEstimated: Bool

  init(size: CGFloat, typeface: Typeface) {
    let display = Figures.displayShare[Double(size)]
    let boldness = Figures.boldness[Double(typeface.weight)]
    let lighter = max(0, -boldness)
    let bolder = max(0, boldness)
    // An italic of any weight differs from the upright as the regular italic does.
    let italic = typeface.isItalic ? 1.0 : 0.0
    let advances = SIMD4(lighter, 1 - lighter - bolder - italic, bolder, italic)
    let kerning = SIMD2(1 - bolder, bolder)
    advanceShares = SIMD8(lowHalf: advances * (1 - display), highHalf: advances * display)
    kerningShares = SIMD4(lowHalf: kerning * (1 - display), highHalf: kerning * display)
    tracking = Figures.tracking[Double(size)]
    hasMonospacedDigits = typeface.hasMonospacedDigits
    isEstimated = boldness < 0 || (typeface.isItalic && boldness > 0)
  }

  /// Nil unless the scalars are a character of the table, with any accents after it.
  func entry(for scalars: String.UnicodeScalarView) -> AdvanceTable.Entry? {
    guard let base = scalars.first else { return nil }
    guard scalars.dropFirst().allSatisfy({ $0.properties.generalCategory == .nonspacingMark }) else { return nil }
    if hasMonospacedDigits, ("0"..."9").contains(base) { return Self.monospacedDigit }
    return AdvanceTable.shared.entry(for: base)
  }

  /// Tracking follows every character, the last too.
  func advance(of entry: AdvanceTable.Entry) -> CGFloat {
    CGFloat(((entry.advances * advanceShares).sum() + tracking) / Figures.unitsPerEm)
  }

  func kerning(between left: AdvanceTable.Entry, and right: AdvanceTable.Entry) -> CGFloat {
    CGFloat((AdvanceTable.shared.kerning(between: left, and: right) * kerningShares).sum() / Figures.unitsPerEm)
  }
}
