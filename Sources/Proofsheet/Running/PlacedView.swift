import SwiftUI

/// One view of a cell. Lengths are points from the cell's top left corner.
public struct PlacedView: Equatable, Sendable {
  /// Such as "text", "image", "hstack" or "padding".
  public let kind: String
  /// The accessibility identifier.
  public let identifier: String?
  public let frame: CGRect
  /// The whole string of a text.
  public let text: String?
  public let lineCount: Int?
  public let isTruncated: Bool

  init(_ element: Element) {
    kind = element.kind.rawValue
    identifier = element.identifier
    frame = element.frame
    text = element.text?.string
    lineCount = element.text?.baselines.count
    isTruncated = element.text?.truncation != nil
  }
}
