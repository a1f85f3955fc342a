import SwiftUI

extension Studio {
  /// Whether the view is a whole screen. A list in a frame of its own height is a component.
  func showsScreen() throws -> Bool {
    guard let row = matrix.rows().first else { return false }
    let phone = Matrix.offerToOwnSize
    let variant = matrix.variant(row, width: phone.width).with { $0.height = phone.height }
    return try cell(variant).scene.read { root in
      root.isPresenting || (root.holdsScreenPart && root.frame.height.looksAtLeast(phone.height))
    }
  }
}
