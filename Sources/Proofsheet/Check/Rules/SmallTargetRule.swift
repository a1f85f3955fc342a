import SwiftUI

/// A control that is too small both ways to tap.
enum SmallTargetRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    inspection.elements.enumerated().compactMap { index, element in
      guard element.kind == .control, element.isVisible, !element.isChrome else { return nil }
      let size = element.frame.size
      let hasArea = min(size.width, size.height) > 0
      let longerSide = max(size.width, size.height)
      guard hasArea, longerSide < inspection.minimumTarget - .slack else { return nil }
      return inspection.fault(
        .smallTarget, isError: false, at: index, amount: inspection.minimumTarget - longerSide,
        "\(inspection.name(of: index)) is only \(size.width.label) by \(size.height.label) pt",
        hint: "Give its label .frame(minWidth: 44, minHeight: 44) and a .contentShape(_:).")
    }
  }
}
