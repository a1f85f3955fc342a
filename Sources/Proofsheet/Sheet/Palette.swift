import SwiftUI

/// Gives each arrangement of a view its colours. A column is always amber and a row blue; the others take the rest in
/// turn.
struct Palette {
  struct Swatch {
    let bar: Color
    let text: Color

    /// On dark paper, the text has the bar's colour.
    fileprivate init(bar: Int, textOnLight: Int) {
      self.bar = Color(RGBA(hex: bar))
      text = Color(light: textOnLight, dark: bar)
    }
  }

  private static let reserved: [Choice: Swatch] = [.formation(.column): amber, .formation(.row): blue]
  private static let amber = Swatch(bar: 0xF5B74F, textOnLight: 0x85500A)
  private static let blue = Swatch(bar: 0x7FAEFA, textOnLight: 0x1B4FB8)
  private static let unreserved = [
    Swatch(bar: 0x6CCFA0, textOnLight: 0x11633E),
    Swatch(bar: 0xF59AA8, textOnLight: 0xA3223B),
    Swatch(bar: 0xA99BF2, textOnLight: 0x4A35B5),
    Swatch(bar: 0x6FCBDB, textOnLight: 0x0B6070),
    Swatch(bar: 0xC2C95E, textOnLight: 0x585E0C),
    Swatch(bar: 0xC9A88B, textOnLight: 0x6B4526),
  ]

  /// The arrangements that take turns, and the swatches that they take.
  private let others: [Arrangement]
  private let spare: [Swatch]

  /// In a view with no row or column among its choices, amber and blue are free for others.
  init(_ arrangements: [Arrangement] = []) {
    others = arrangements.filter { Self.reservedSwatch(for: $0) == nil }
    let usesReserved = arrangements.flatMap(\.choices).contains { Self.reserved[$0] != nil }
    spare = usesReserved ? Self.unreserved : [Self.amber, Self.blue] + Self.unreserved
  }

  /// An arrangement that the palette was not given gets the first spare swatch.
  func swatch(for arrangement: Arrangement) -> Swatch {
    if let swatch = Self.reservedSwatch(for: arrangement) { return swatch }
    let turn = others.firstIndex(of: arrangement) ?? 0
    return spare[turn % spare.count]
  }

  private static func reservedSwatch(for arrangement: Arrangement) -> Swatch? {
    reserved.first { arrangement.consists(of: $0.key) }?.value
  }
}
