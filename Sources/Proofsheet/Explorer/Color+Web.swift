import ProofsheetRender
import SwiftUI

extension Color {
  /// Such as "#3f7df2".
  func hexCode(in appearance: ColorScheme) -> String {
    var environment = EnvironmentValues()
    environment.colorScheme = appearance
    return rgba(in: environment).hexCode
  }
}

extension Palette.Swatch {
  /// For both papers, since a page's appearance need not be that of every preview on it.
  var json: String {
    func codes(in appearance: ColorScheme) -> String {
      JSON.scriptStrings([tint, bar, text].map { $0.hexCode(in: appearance) })
    }
    return JSON.object(["light": codes(in: .light), "dark": codes(in: .dark)])
  }
}
