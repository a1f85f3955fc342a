import SwiftUI

/// Text lost to a line limit or to lack of room.
enum TruncatedRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    inspection.texts.compactMap { index in
      guard let text = inspection.elements[index].text, let truncation = text.truncation else { return nil }
      let name = inspection.name(of: index)
      // The case with the largest type counts as the worst.
      let amount = inspection.elements[index].ascent ?? 0
      switch truncation {
      case .lineLimit:
        return inspection.fault(
          .truncated, isError: false, at: index, amount: amount,
          "\(name) is cut at its limit of \(Spelling.count(text.baselines.count, "line"))",
          hint: "Raise the line limit at large type sizes, or add .minimumScaleFactor(_:).")
      case .lackOfRoom:
        return inspection.fault(
          .truncated, isError: !text.isBorderline, at: index, amount: amount, "\(name) is cut for lack of room",
          hint: "Replace a fixed height with minHeight, or put the content in a ScrollView.")
      }
    }
  }
}
