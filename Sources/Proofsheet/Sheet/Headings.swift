import SwiftUI

/// The rule over a lane, and under it a width, the device that has it, and its size class.
struct LaneHeading: View {
  private static let spaceUnderRule: CGFloat = 10
  private static let wordSpacing: CGFloat = 10

  private let name: String
  private let note: String
  private let aside: String

  init(name: String, note: String, aside: String = "") {
    self.name = name
    self.note = note
    self.aside = aside
  }

  init(_ variant: Variant) {
    let size = [variant.width, variant.height].compactMap { $0?.label }.joined(separator: " × ") + " pt"
    if let entry = variant.timelineEntry {
      let viewport = variant.hugsContent ? "own size" : variant.device?.name ?? size
      self.init(name: "Entry \(entry + 1)", note: viewport)
    } else if variant.hugsContent {
      self.init(name: "Own size", note: "offered \(size)")
    } else {
      let device = variant.device?.name ?? Landmark.at(variant.width)?.name
      self.init(name: size, note: device ?? "", aside: "\(variant.sizeClass)")
    }
  }

  var body: some View {
    VStack(alignment: .leading, spacing: Self.spaceUnderRule) {
      Theme.ink.frame(height: 1)
      ViewThatFits(in: .horizontal) {
        HStack(alignment: .firstTextBaseline, spacing: 0) {
          title
          Spacer(minLength: Self.wordSpacing)
          Text(aside).foregroundStyle(Theme.quietInk)
        }
        title
      }
    }
  }

  private var title: some View {
    (Text(name).fontWeight(.semibold) + Text("  " + note).foregroundStyle(Theme.quietInk)).font(Theme.lead)
  }
}

/// The line above a cell: its letter, its type size and settings, and its arrangement.
struct CellLabel: View {
  nonisolated private static let settingTitles = [
    "dark": "Dark", "rtl": "Right to left", "ltr": "Left to right", "bold": "Bold Text", "pseudo": "Pseudo-locale",
  ]
  private static let spacing: CGFloat = 8
  /// That of a chip, so that cells with and without one stand level.
  private static let height: CGFloat = 22

  let cell: FinishedCell
  let letter: String?
  /// Whether other cells have another system.
  let namesSystem: Bool
  /// Whether no lane's heading gives the width.
  var namesWidth = false
  let palette: Palette

  /// Such as "iOS 26", "Dark" and "de".
  nonisolated static func settings(of variant: Variant, namingSystem: Bool) -> [String] {
    let own = variant.userSettings.map { settingTitles[$0] ?? $0 }
    return namingSystem ? [variant.os.description] + own : own
  }

  var body: some View {
    let bodySize = "body \(cell.variant.typeSize.bodySize.label) pt"
    // The body's size gives way to a long name.
    ViewThatFits(in: .horizontal) {
      line(note: cell.variant.typeSize == .large ? bodySize + ", default" : bodySize)
      line(note: bodySize)
      line(note: nil)
    }
    .frame(minHeight: Self.height)
  }

  private var title: String {
    let width = namesWidth ? ["\(cell.variant.width.label) pt"] : []
    let settings = Self.settings(of: cell.variant, namingSystem: namesSystem)
    return (width + [cell.variant.typeSize.shortTitle] + settings).joined(separator: Theme.separator)
  }

  private func line(note: String?) -> some View {
    HStack(spacing: Self.spacing) {
      if let letter { Disc(letter: letter, hasFault: cell.hasFault) }
      Text(title).font(Theme.heading).layoutPriority(1)
      if let note { Text(note).font(Theme.label).foregroundStyle(Theme.quietInk) }
      if let reading = cell.reading {
        Chip(text: reading.chipWords, swatch: palette.swatch(for: reading.arrangement))
          .frame(maxWidth: .infinity, alignment: .trailing)
          .layoutPriority(-1)
      }
    }
  }
}
