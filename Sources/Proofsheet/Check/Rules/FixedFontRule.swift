import SwiftUI

/// Text that does not follow Dynamic Type. A size from `@ScaledMetric` does follow, so another type size is consulted.
enum FixedFontRule: Rule {
  static func faults(in inspection: Inspection) throws -> [Fault] {
    try inspection.texts.compactMap { index in
      let element = inspection.elements[index]
      // An emoji at a fixed size serves as a picture.
      guard let text = element.text, !text.followsDynamicType,
        text.string.contains(where: { $0.isLetter || $0.isNumber }),
        !isEmblem(index, in: inspection),
        let ascent = element.ascent,
        try inspection.otherAscents()[element.position].map({ abs($0 - ascent) < 0.01 }) ?? true
      else { return nil }
      return inspection.fault(
        .fixedFont, isError: false, at: index, "\(inspection.name(of: index)) does not follow Dynamic Type",
        hint: "Use a text style such as .body, or take the size from @ScaledMetric.")
    }
  }

  /// Initials or a count in a disc of fixed size are part of a picture, and would not fit if they grew.
  private static func isEmblem(_ index: Int, in inspection: Inspection) -> Bool {
    guard let string = inspection.elements[index].text?.string, string.count <= 4,
      !string.contains(where: \.isLowercase)
    else { return false }
    return inspection.lineage(index).dropFirst().prefix(4).map { inspection.elements[$0] }.contains {
      [.frame, .overlay, .zstack].contains($0.kind) && abs($0.frame.width - $0.frame.height) < 0.5
    }
  }
}
