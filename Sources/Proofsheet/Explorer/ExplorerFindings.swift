import SwiftUI

/// The faults in the explorer's own layouts, one for each cause. So a click on any of them has a layout to show.
struct ExplorerFindings {
  private struct Entry {
    var worst: Fault
    var worstVariant: Variant
    /// The widths at which it was met.
    var samples: [DynamicTypeSize: [Int]] = [:]
    var widths: ClosedRange<Int>

    var mapped: MappedFault {
      MappedFault(
        cause: worst.cause, message: worst.message, source: worst.source, isError: worst.isError, samples: samples,
        worstTypeSize: worstVariant.typeSize, widths: widths)
    }
  }

  private var entries: [Entry] = []

  var count: Int { entries.count }

  mutating func add(_ fault: Fault, in variant: Variant) {
    let width = Int(variant.width)
    let index = entries.firstIndex { $0.worst.cause == fault.cause } ?? entries.count
    if index == entries.count { entries.append(Entry(worst: fault, worstVariant: variant, widths: width...width)) }
    let known = entries[index].widths
    entries[index].widths = min(known.lowerBound, width)...max(known.upperBound, width)
    entries[index].samples[variant.typeSize, default: []].append(width)
    guard fault.isWorse(than: entries[index].worst) else { return }
    entries[index].worst = fault
    entries[index].worstVariant = variant
  }

  /// Errors come first. A fault that is among `studied` is told in the sheet's words, whose widths were bisected for.
  /// `widths` are those of the map, and nil for a preview that sets its own size.
  func json(studied: [MappedFault], over widths: ClosedRange<Int>?) -> String {
    let sorted = entries.filter(\.worst.isError) + entries.filter { !$0.worst.isError }
    let items = sorted.map { entry in
      let fault = studied.first { $0.cause == entry.worst.cause } ?? entry.mapped
      return JSON.object([
        "message": JSON.scriptString(fault.message),
        "hint": JSON.scriptString(entry.worst.hint),
        "reach": JSON.scriptString(widths.map(fault.placeWords) ?? fault.typeSizeWords),
        "place": JSON.scriptString(fault.source?.shortDescription ?? ""),
        "typeSize": JSON.scriptString("\(entry.worstVariant.typeSize)"),
        "width": JSON.number(entry.worstVariant.width),
      ])
    }
    return JSON.array(items)
  }
}
