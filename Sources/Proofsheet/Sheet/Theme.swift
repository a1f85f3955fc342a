import SwiftUI

/// The colours and fonts of everything that Proofsheet draws around a user's view.
enum Theme {
  static let paper = Color(light: 0xF5F5F8, dark: 0x1B1B1F)
  static let ink = Color(light: 0x17171C, dark: 0xF2F2F5)
  static let quietInk = Color(light: 0x6A6A75, dark: 0xA0A0AB)
  static let rule = Color(light: 0xDCDCE3, dark: 0x3A3A42)
  static let guide = Color(light: 0xB81FD0, dark: 0xE36CF5)
  static let error = Color(light: 0xD70015, dark: 0xFF6961)
  static let caution = Color(light: 0xA85A00, dark: 0xFFB340)

  static let title = Font.system(size: 28, weight: .bold)
  static let heading = Font.system(size: 15, weight: .semibold)
  static let note = Font.system(size: 13)
  static let tag = Font.system(size: 12, weight: .semibold)
  static let small = Font.system(size: 11, weight: .medium)

  /// The colours that stand for one arrangement.
  struct Swatch {
    var bar: Color
    var text: Color
  }

  private static let swatches = [
    (0xF5B74F, 0x85500A), (0x7FAEFA, 0x1B4FB8), (0x6CCFA0, 0x11633E), (0xF59AA8, 0xA3223B), (0xA99BF2, 0x4A35B5),
    (0x6FCBDB, 0x0B6070),
    (0xC2C95E, 0x585E0C), (0xC9A88B, 0x6B4526),
  ].map { Swatch(bar: Color(RGBA(hex: $0)), text: Color(light: $1, dark: $0)) }

  /// A column is always amber and a row blue; the others take the rest in turn.
  static func swatch(for description: String, among all: [String]) -> Swatch {
    let fixed = ["column", "row"]
    func fixedIndex(_ text: String) -> Int? {
      fixed.firstIndex { word in text.components(separatedBy: " + ").allSatisfy { $0 == word } }
    }
    if let index = fixedIndex(description) { return swatches[index] }
    let spare = swatches.dropFirst(
      all.contains { $0.components(separatedBy: " + ").contains(where: fixed.contains) } ? 2 : 0)
    return spare[
      spare.startIndex + (all.filter { fixedIndex($0) == nil }.firstIndex(of: description) ?? 0) % spare.count]
  }
}

/// A finished drawing as a view.
struct DrawingView: View {
  let drawing: Drawing

  var body: some View {
    Resolver(node: { [drawing] _ in
      LeafNode(.image, size: { _ in drawing.size }) { [.shifted(drawing.items, by: $0.origin)] }
    })
  }
}

/// Lays out and draws Proofsheet's own views, at their ideal size.
@MainActor struct Typesetter {
  let text: any TextMeasuring
  var appearance: ColorScheme
  var scale: CGFloat

  /// Labels keep the stock fonts, whatever the user's system font is.
  init(appearance: ColorScheme, scale: CGFloat) throws {
    text = try Fonts().service()
    self.appearance = appearance
    self.scale = scale
  }

  var environment: EnvironmentValues {
    var environment = EnvironmentValues()
    environment.colorScheme = appearance
    environment.displayScale = scale
    return environment
  }

  func draw(_ view: some View) throws -> Drawing {
    let session = Session(text: text) { $0.column(of: view.foregroundStyle(Theme.ink).font(Theme.note)) }
    let scene = try session.settle(in: environment) { root in
      root.place(at: .zero, proposal: .unspecified, safeArea: SafeArea())
      return root.frame.snapped(toScale: scale).size
    }
    return Drawing(size: scene.size, items: scene.painted(scale: scale).items)
  }
}
