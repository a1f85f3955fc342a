import SwiftUI

/// A drawing on its way to becoming files.
struct Picture: Sendable {
  /// The file's name without its extension.
  var stem: String
  var title: String
  var description: String
  var drawing: Drawing
  var scale: CGFloat
  /// Goes after the stem in a PNG's name only.
  var densitySuffix = ""
}
