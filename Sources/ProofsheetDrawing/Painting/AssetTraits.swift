import Foundation

/// What chooses among the variants of an asset.
package struct AssetTraits: Hashable, Sendable {
  package var isDark = false
  package var scale: CGFloat = 1
  package var isPad = false
  package var isRightToLeft = false
  package var hasRegularWidth = false
  package var hasRegularHeight = true
  package var language = "en"

  package init() {}
}
