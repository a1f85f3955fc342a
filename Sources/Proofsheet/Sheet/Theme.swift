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
  static let footnote = Font.system(size: 12)
  static let tag = Font.system(size: 12, weight: .semibold)
  static let small = Font.system(size: 11, weight: .medium)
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
