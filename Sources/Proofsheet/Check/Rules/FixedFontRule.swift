import SwiftUI

/// Text that does not follow Dynamic Type.
enum FixedFontRule: Rule {
  /// Ascents that differ by less are those of one font size.
  private static let leastGrowth: CGFloat = 0.01
  /// An emblem has at most this many characters, and its disc is at most this many views further out.
  private static let longestEmblem = 4
  private static let deepestEmblem = 4

  static func faults(in inspection: Inspection) throws -> [Fault] {
    try inspection.texts.compactMap { index in
      guard let text = inspection.elements[index].text, !text.followsDynamicType else { return nil }
      // An emoji at a fixed size serves as a picture.
      guard text.string.contains(where: { $0.isLetter || $0.isNumber }) else { return nil }
      guard !isEmblem(index, reading: text.string, in: inspection) else { return nil }
      guard try keepsItsSize(inspection.elements[index], in: inspection) else { return nil }
      var fault = inspection.fault(
        .fixedFont, isError: false, at: index, "\(inspection.name(of: index)) does not follow Dynamic Type",
        hint: "Use a text style such as .body, or take the size from @ScaledMetric.")
      // A font has no line of its own, and is often set by a helper. So a file has one finding for each size.
      let element = inspection.elements[index]
      fault.sharedCause = element.source.map { "font \($0.line.file) \((element.ascent ?? 0).rounded())" }
      return fault
    }
  }

  /// A size from `@ScaledMetric` looks fixed in any one cell, so another type size is consulted.
  private static func keepsItsSize(_ text: Element, in inspection: Inspection) throws -> Bool {
    guard let ascent = text.ascent else { return false }
    guard let otherAscent = try inspection.otherAscents()[text.position] else { return true }
    return abs(otherAscent - ascent) < leastGrowth
  }

  /// Initials or a count in a disc of fixed size are part of a picture, and would not fit if they grew.
  private static func isEmblem(_ index: Int, reading string: String, in inspection: Inspection) -> Bool {
    guard string.count <= longestEmblem, !string.contains(where: \.isLowercase) else { return false }
    return inspection.ancestors(of: index).prefix(deepestEmblem).contains { ancestor in
      let holder = inspection.elements[ancestor]
      return [.frame, .overlay, .zstack].contains(holder.kind) && holder.frame.isNearlySquare
    }
  }
}
