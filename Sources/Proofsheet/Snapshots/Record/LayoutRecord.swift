import SwiftUI

/// A cell's layout as it is stored beside its picture. docs/snapshots.md defines the formats; every later release must
/// read each earlier one.
struct LayoutRecord: Codable, Sendable {
  struct Entry: Equatable, Codable, Sendable {
    var depth: Int
    var kind: String
    var identifier: String?
    var text: String?
    /// In the cell's coordinates, whatever the format stores.
    var frame: CGRect
    var lineCount = 1
    var isTruncated = false
    /// By the raw values of `Fact`. No value has a quotation mark or two spaces in a row.
    var facts: [String: String] = [:]
    /// It is not stored, so that moving code changes no reference.
    var source: SourceLine?

    subscript(fact: Fact) -> String? {
      get { facts[fact.rawValue] }
      set { facts[fact.rawValue] = newValue }
    }
  }

  /// What the user asked of a view.
  enum Fact: String {
    case insets, spacing, width, height, radius, font, color, name, shadow, opacity, blur
    /// A hash of what a control is drawn from.
    case parts
  }

  /// How a record came about. It explains a difference, and never is one.
  struct Origin: Codable, Sendable {
    var release: String
    /// Such as "iOS 18". Format 1 has none.
    var system: String?
    /// The fonts and libraries.
    var tools = ""
  }

  enum Prefix {
    static let heading = "proofsheet layout "
    static let gap = "# gap "
    static let fault = "# fault "
    static let owner = "# preview of "
    static let release = "# made by Proofsheet "
    static let tools = "# made with "
  }

  static let currentFormat = 2
  static let fileSuffix = ".layout.txt"
  static let spacesPerLevel = 2
  static let fieldSeparator = "  "
  static let systemSeparator = " for "

  var format = currentFormat
  var size: CGSize
  var entries: [Entry]
  var gaps: [String] = []
  /// What the check finds in the cell.
  var faults: [String] = []
  /// The previewed file, from the reference's folder. Nil for a test's reference, and in format 1.
  var owner: String?
  var origin: Origin

  /// In the current format.
  var text: String {
    let release = Prefix.release + origin.release + (origin.system.map { Self.systemSeparator + $0 } ?? "")
    return (content + [release, Prefix.tools + origin.tools]).joined(separator: "\n") + "\n"
  }

  /// The lines of all but the origin.
  var content: [String] {
    var lines = ["\(Prefix.heading)\(Self.currentFormat)"] + layoutLines
    lines += gaps.map { Prefix.gap + JSON.string($0) }
    lines += faults.map { Prefix.fault + JSON.string($0) }
    if let owner { lines.append(Prefix.owner + JSON.string(owner)) }
    return lines
  }

  var layoutLines: [String] {
    var ancestors = Ancestors()
    let views = entries.map { entry in
      defer { ancestors.enter(entry) }
      return entry.line(from: ancestors.origin(above: entry.depth))
    }
    return ["cell \(size.width.label) × \(size.height.label)"] + views
  }

  /// The origins of the entries that enclose the next one.
  struct Ancestors {
    private var origins: [CGPoint] = []

    func origin(above depth: Int) -> CGPoint { origins.prefix(depth).last ?? .zero }
    mutating func enter(_ entry: Entry) { origins = origins.prefix(entry.depth) + [entry.frame.origin] }
  }
}

extension LayoutRecord.Entry {
  func line(from parent: CGPoint) -> String {
    var head = String(repeating: " ", count: depth * LayoutRecord.spacesPerLevel) + kind
    if let identifier { head += " #" + JSON.string(identifier) }
    if let text { head += " " + JSON.string(text) }
    let place = "\((frame.minX - parent.x).label), \((frame.minY - parent.y).label)"
    var fields = [head, "\(frame.width.label) × \(frame.height.label) at \(place)"]
    if lineCount > 1 { fields.append("\(lineCount) lines") }
    if isTruncated { fields.append("truncated") }
    fields += facts.sorted { $0.key < $1.key }.map { "\($0.key) \($0.value)" }
    return fields.joined(separator: LayoutRecord.fieldSeparator)
  }
}

extension CGFloat {
  /// Rounded as the format has it, so that a fresh record equals one that was read back.
  var stored: CGFloat {
    let stepsPerPoint: CGFloat = 100
    return isFinite ? (self * stepsPerPoint).rounded() / stepsPerPoint : 0
  }
}
