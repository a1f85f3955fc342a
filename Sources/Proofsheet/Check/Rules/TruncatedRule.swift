import SwiftUI

/// Text lost to a line limit or to lack of room.
enum TruncatedRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    inspection.texts.compactMap { index in
      guard let text = inspection.elements[index].text, let truncation = text.truncation else { return nil }
      let name = inspection.name(of: index)
      let isLimited = truncation == .lineLimit
      return inspection.fault(
        .truncated, isError: !isLimited && !text.isBorderline, at: index,
        amount: inspection.elements[index].ascent ?? 0,
        isLimited
          ? "\(name) is cut at its limit of \(Spelling.count(text.baselines.count, "line"))"
          : "\(name) is cut for lack of room",
        hint: isLimited
          ? "Raise the line limit at large type sizes, or add .minimumScaleFactor(_:)."
          : "Replace a fixed height with minHeight, or put the content in a ScrollView.")
    }
  }
}
