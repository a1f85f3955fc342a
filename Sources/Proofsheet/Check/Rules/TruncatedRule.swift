import SwiftUI

/// Text lost to a line limit or to lack of room.
enum TruncatedRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    inspection.texts.compactMap { index in
      guard let text = inspection.elements[index].text, let truncation = text.truncation, !text.isStock else {
        return nil
      }
      let name = inspection.name(of: index)
      // The case with the largest type counts as the worst.
      let amount = inspection.elements[index].ascent ?? 0
      switch truncation {
      case .lineLimit:
        var fault = inspection.fault(
          .truncated, isError: false, at: index, amount: amount,
          "\(name) is cut at its limit of \(Spelling.count(text.baselines.count, "line"))",
          hint: "Raise the line limit at large type sizes, or add .minimumScaleFactor(_:).")
        fault.sharedCause = inspection.squeeze(of: index).cause(in: inspection)
        return fault
      case .lackOfRoom:
        let (guilty, hint) = limit(onHeightOf: index, in: inspection)
        var fault = inspection.fault(
          .truncated, isError: !text.isBorderline, at: index, amount: amount, "\(name) is cut for lack of room",
          hint: hint)
        fault.guilty = guilty
        fault.sharedCause = "height \(inspection.origin(of: guilty).key)"
        return fault
      }
    }
  }

  /// The nearest fixed height, or else the outermost column, which then wants more than the screen has.
  private static func limit(onHeightOf text: Int, in inspection: Inspection) -> (guilty: Int, hint: String) {
    let elements = inspection.elements
    let around = inspection.ancestors(of: text).prefix { !elements.scrolls($0, along: .vertical) }
    let own = around.filter { !elements[$0].isChrome }
    if let frame = own.first(where: { elements.isFrame($0, along: .vertical) }) {
      return (frame, "Replace the fixed height with minHeight, or put the content in a ScrollView.")
    }
    let isInScrollView = around.count < elements[text].depth
    guard !isInScrollView, let column = own.last(where: { elements[$0].kind == .vstack }) else {
      return (text, "Let it take the height that it needs, with .fixedSize(horizontal: false, vertical: true).")
    }
    return (column, "Put the column in a ScrollView, or give its other views less height.")
  }
}
