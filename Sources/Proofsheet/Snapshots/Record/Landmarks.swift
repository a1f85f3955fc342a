import SwiftUI

/// What two layouts must share to count as the same. The structure around it, and its order, are free to change.
struct Landmarks {
  /// The texts with their wrapping, and the identifiers.
  let words: [String]
  /// Of the cell, the texts and the named views.
  let frames: [String]
  /// All that is painted, which stands in for pixels where there are none.
  let paint: [String]

  init(_ record: LayoutRecord) {
    var words: [String] = []
    var frames = ["\(record.size.width.label) \(record.size.height.label)"]
    var paint: [String] = []
    for entry in record.entries {
      let frame = [entry.frame.minX, entry.frame.minY, entry.frame.width, entry.frame.height].map(\.label)
      let wording = entry.text.map { "\(JSON.string($0)) \(entry.lineCount) \(entry.isTruncated)" }
      for name in [wording, entry.identifier.map { "#" + $0 }].compactMap(\.self) {
        words.append(name)
        frames.append("\(name) \(frame)")
      }
      let looks = [LayoutRecord.Fact.color, .font, .name, .radius, .parts].map { entry[$0] ?? "" }
      let isPainted = entry.isLeaf || looks.contains { !$0.isEmpty }
      if isPainted, !entry.isClear { paint.append("\(entry.family) \(frame) \(looks)") }
      for effect in [LayoutRecord.Fact.shadow, .opacity, .blur] {
        if let value = entry[effect] { paint.append("\(effect) \(frame) \(value)") }
      }
    }
    self.words = words.sorted()
    self.frames = frames.sorted()
    self.paint = paint.sorted()
  }
}

extension LayoutRecord.Entry {
  private static let leafKinds: Set<String> = ["text", "image", "shape", "color", "divider"]
  private static let stackKinds: Set<String> = ["hstack", "vstack", "zstack", "layout", "grid"]

  var isLeaf: Bool { Self.leafKinds.contains(kind) }
  var isClear: Bool { self[.color] == Self.clearColor }

  /// A row that turns into a column is still the same view, and so is a colour that turns into a rectangle.
  var family: String {
    if Self.stackKinds.contains(kind) { return "stack" }
    return kind == "color" ? "shape" : kind
  }
}
