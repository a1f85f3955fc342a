import Foundation

/// A project's assets, translations and bundled files. Each error names the resource and its file.
package protocol ResourceProviding: AnyObject, Sendable {
  func color(named name: String, isDark: Bool) -> Result<RGBA, ProofsheetError>
  func image(named name: String, isDark: Bool, scale: CGFloat) -> Result<AssetImage, ProofsheetError>
  /// `count` chooses a plural form.
  func translation(of key: String, table: String?, language: String, count: Double?) -> String?
  func file(named name: String) -> String?
  /// What was wrong with the files read since the last call.
  func takeProblems() -> [String]
}

package struct AssetImage: Sendable {
  package var bitmap: Bitmap
  /// In points.
  package var size: CGSize
  package var isTemplate: Bool

  package init(bitmap: Bitmap, size: CGSize, isTemplate: Bool) {
    (self.bitmap, self.size, self.isTemplate) = (bitmap, size, isTemplate)
  }
}
