import SwiftUI

/// The name of a column or a row, and quieter notes after it.
struct Heading: View {
  private static let settingTitles = [
    "dark": "Dark", "rtl": "Right to left", "ltr": "Left to right", "bold": "Bold Text", "pseudo": "Pseudo-locale",
  ]
  private static let separator = " · "

  private let name: String
  private let notes: [String]

  init(column variant: Variant) {
    let lengths = [variant.width, variant.height].compactMap { $0?.label }
    let size = lengths.joined(separator: " × ") + " pt"
    if let device = variant.device {
      name = device.name
      notes = [size, "\(variant.sizeClass)"]
    } else if variant.hugsContent {
      name = "Own size"
      notes = ["offered \(size)"]
    } else {
      name = size
      notes = ["\(variant.sizeClass)"]
    }
  }

  init(row variant: Variant, namesSystem: Bool) {
    var settings = variant.userSettings.map { Self.settingTitles[$0] ?? $0 }
    if namesSystem { settings.insert(variant.os.description, at: 0) }
    name = ([variant.typeSize.title] + settings).joined(separator: Self.separator)
    let bodySize = "body \(Font.TextStyle.body.metrics(at: variant.typeSize).size.label) pt"
    notes = variant.typeSize == .large ? ["default", bodySize] : [bodySize]
  }

  var body: some View {
    Text(name).font(Theme.heading)
      + Text("  " + notes.joined(separator: Self.separator)).foregroundStyle(Theme.quietInk)
  }
}

/// A row's heading, with its ruler beside it if there is room, and otherwise below.
struct RowHeader: View {
  /// A ruler beside the heading starts over the second column, unless the first is narrower or wider than this.
  private static let headingWidths: ClosedRange<CGFloat> = 260...420
  private static let shortestRulerBeside: CGFloat = 360
  private static let longestRuler: CGFloat = 760
  private static let spaceBeside: CGFloat = 12
  private static let spaceBelow: CGFloat = 8

  let row: SheetPage.Row
  let palette: Palette
  let width: CGFloat
  let firstColumnWidth: CGFloat

  var body: some View {
    let heading = Heading(row: row.variant, namesSystem: row.namesSystem)
    let inset = firstColumnWidth.clamped(Self.headingWidths.lowerBound, Self.headingWidths.upperBound) + SheetView.gap
    if let ruler = row.ruler, width - inset >= Self.shortestRulerBeside {
      HStack(alignment: .firstTextBaseline, spacing: 0) {
        heading.frame(width: inset - Self.spaceBeside, alignment: .leading).padding(.trailing, Self.spaceBeside)
        view(of: ruler, within: width - inset)
      }
    } else {
      VStack(alignment: .leading, spacing: Self.spaceBelow) {
        heading
        if let ruler = row.ruler { view(of: ruler, within: width) }
      }
    }
  }

  private func view(of ruler: Ruler, within room: CGFloat) -> RulerView {
    RulerView(ruler: ruler, palette: palette, length: min(Self.longestRuler, room))
  }
}
