import SwiftUI

/// A control that is too small both ways to tap.
enum SmallTargetRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    inspection.elements.enumerated().compactMap { index, element in
      let size = element.frame.size
      let least = inspection.minimumTarget
      guard element.kind == .control, element.isVisible, max(size.width, size.height) < least - .slack,
        min(size.width, size.height) > 0
      else { return nil }
      return inspection.fault(
        .smallTarget, isError: false, at: index, amount: least - max(size.width, size.height),
        "\(inspection.name(of: index)) is only \(size.width.label) by \(size.height.label) pt",
        hint: "Give its label .frame(minWidth: 44, minHeight: 44) and a .contentShape(_:).")
    }
  }
}
