import SwiftUI

/// A control or a meaningful image that VoiceOver cannot name.
@MainActor enum UnlabelledRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    inspection.cell.readingOrder.compactMap { spoken in
      guard !spoken.isNamed, inspection.elements.indices.contains(spoken.element), !spoken.frame.isEmpty else {
        return nil
      }
      let index = spoken.element
      guard !inspection.elements[index].isChrome else { return nil }
      let reading = spoken.label.isEmpty ? "" : ", so VoiceOver reads \(Excerpt(spoken.label).quoted)"
      if spoken.isControl {
        return inspection.fault(
          .unlabelled, isError: true, at: index, "\(noun(for: spoken)) has no label\(reading)",
          hint: "Say what it does with .accessibilityLabel(_:), or give it a title and hide that with .labelsHidden().")
      }
      guard spoken.isImage, !isBackdrop(index, in: inspection) else { return nil }
      return inspection.fault(
        .unlabelled, isError: false, at: index, "An image has no label\(reading)",
        hint: "Say what it shows with .accessibilityLabel(_:), or mark it with .accessibilityHidden(true).")
    }
  }

  private static func noun(for control: SpokenElement) -> String {
    switch control.role {
    case "text field": "A text field"
    case "picker": "A picker"
    case "adjustable": "A slider or a stepper"
    default: "A control"
    }
  }

  private static func isBackdrop(_ image: Int, in inspection: Inspection) -> Bool {
    inspection.ancestors(of: image).contains { inspection.isInBackground(image, of: $0) }
  }
}
