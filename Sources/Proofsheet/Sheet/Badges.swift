import SwiftUI

/// The name of an arrangement, in its colour.
struct Chip: View {
  private static let insets = EdgeInsets(top: 3, leading: 10, bottom: 3, trailing: 10)

  let text: String
  let swatch: Palette.Swatch

  var body: some View {
    Text(caption: text)
      .font(Theme.tag)
      .lineLimit(1)
      .foregroundStyle(swatch.text)
      .padding(Self.insets)
      .background(swatch.tint, in: .capsule)
  }
}

/// The letter by which a cell is found on the map.
struct Disc: View {
  static let diameter: CGFloat = 18
  private static let fonts = (
    oneLetter: Font.system(size: 12, weight: .bold), more: Font.system(size: 9, weight: .bold)
  )

  let letter: String
  let hasFault: Bool

  var body: some View {
    Text(letter)
      .font(letter.count == 1 ? Self.fonts.oneLetter : Self.fonts.more)
      .fixedSize()
      .foregroundStyle(Theme.highlight)
      .frame(width: Self.diameter, height: Self.diameter)
      .background(hasFault ? Theme.error : Theme.ink, in: .circle)
  }
}

/// A sample of the hatching that marks faults on the map.
struct HatchedSwatch: View {
  private static let box = CGRect(x: 0, y: 0, width: 22, height: 16)
  private static let outline = RoundedRectangle(cornerRadius: 3)

  var body: some View {
    Path(hatching: Self.box).stroke(Theme.error, lineWidth: 1)
      .frame(width: Self.box.width, height: Self.box.height)
      .clipShape(Self.outline)
      .overlay { Self.outline.strokeBorder(Theme.error, lineWidth: 1) }
  }
}

extension Text {
  /// Words of ours that may quote the user's. A mark after each quotation that is not plain ASCII keeps right-to-left
  /// words from drawing the next number in among them.
  init(caption: String) {
    let hasRightToLeft = caption.unicodeScalars.contains { scalar in
      Self.rightToLeftBlocks.contains { $0.contains(scalar.value) }
    }
    self.init(verbatim: hasRightToLeft ? "\u{200E}" + caption.replacing("”", with: "\u{200E}”") : caption)
  }

  /// Hebrew to Arabic Extended, and their presentation forms.
  private static let rightToLeftBlocks: [ClosedRange<UInt32>] = [0x0590...0x08FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC]

  /// Strong words in a colour, and quieter ones after them.
  init(claim: String, in color: Color, note: String) {
    let strong = Text(caption: claim).fontWeight(.semibold).foregroundStyle(color)
    self = note.isEmpty ? strong : strong + Text(caption: Theme.separator + note).foregroundStyle(Theme.quietInk)
  }
}
