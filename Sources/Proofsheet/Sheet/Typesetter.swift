import SwiftUI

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
