import SwiftUI

/// A string that is shown in a locale whose table lacks it.
@MainActor enum UntranslatedRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    let locale = inspection.cell.variant.locale
    return inspection.texts.flatMap { index in
      (inspection.nodes[index]?.accessibilityFacts?.untranslatedKeys ?? []).map { key in
        var fault = inspection.fault(
          .untranslated, isError: false, at: index, "\(Excerpt(key).quoted) has no translation for \(locale)",
          hint: "Add the key to the string catalog, or use Text(verbatim:) for what is the same in every language.")
        fault.sharedCause = "key \(key)"
        return fault
      }
    }
  }
}
