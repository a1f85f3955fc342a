import SwiftUI

/// A cell's layout as it is stored beside its picture. docs/snapshots.md defines the format; every later release must
/// read each earlier version.
struct LayoutRecord {
  struct Entry: Equatable {
    var depth: Int
    var kind: String
    var identifier: String?
    var text: String?
    var frame: CGRect
    var lineCount = 1
    var isTruncated = false
  }

  static let version = 1
  static let fileSuffix = ".layout.txt"
  static let heading = "proofsheet layout "
  static let toolsPrefix = "# made with "
  static let spacesPerLevel = 2

  var size: CGSize
  var entries: [Entry]
  /// The fonts and libraries of the recording. They explain a difference, and never are one.
  var tools: String

  var text: String {
    let head = ["\(Self.heading)\(Self.version)", "cell \(size.width.label) × \(size.height.label)"]
    let lines = head + entries.map(\.line) + [Self.toolsPrefix + tools]
    return lines.joined(separator: "\n") + "\n"
  }
}

extension LayoutRecord {
  @MainActor init(_ cell: Cell, tools: String) {
    let size = CGSize(width: cell.size.width.stored, height: cell.size.height.stored)
    self.init(size: size, entries: cell.elements.map(Entry.init), tools: tools)
  }

}

extension LayoutRecord.Entry {
  init(_ element: Element) {
    let frame = element.frame
    self.init(
      depth: element.depth, kind: element.kind.rawValue, identifier: element.identifier, text: element.text?.string,
      frame: CGRect(x: frame.minX.stored, y: frame.minY.stored, width: frame.width.stored, height: frame.height.stored),
      lineCount: element.text?.baselines.count ?? 1, isTruncated: element.text?.truncation != nil)
  }

  var line: String {
    var line = String(repeating: " ", count: depth * LayoutRecord.spacesPerLevel) + kind
    if let identifier { line += " #" + JSON.string(identifier) }
    if let text { line += " " + JSON.string(text) }
    line += "  \(frame.width.label) × \(frame.height.label) at \(frame.minX.label), \(frame.minY.label)"
    if lineCount > 1 { line += "  \(lineCount) lines" }
    if isTruncated { line += "  truncated" }
    return line
  }
}

extension CGFloat {
  /// Rounded as the format has it, so that a fresh record equals one that was read back.
  fileprivate var stored: CGFloat {
    let stepsPerPoint: CGFloat = 100
    return isFinite ? (self * stepsPerPoint).rounded() / stepsPerPoint : 0
  }
}
