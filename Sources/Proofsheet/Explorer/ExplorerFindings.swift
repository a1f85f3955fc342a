import SwiftUI

/// The faults in the explorer's own layouts, one for each cause. So a click on any of them has a layout to show.
struct ExplorerFindings {
  private struct Entry {
    var worst: Fault
    var worstVariant: Variant
    var typeSizes: ClosedRange<DynamicTypeSize>
    var widths: ClosedRange<Int>
  }

  private var entries: [Entry] = []

  var count: Int { entries.count }

  mutating func add(_ faults: [Fault], in variant: Variant) {
    let typeSize = variant.typeSize
    let width = Int(variant.width)
    for fault in faults {
      guard let index = entries.firstIndex(where: { $0.worst.cause == fault.cause }) else {
        entries.append(
          Entry(worst: fault, worstVariant: variant, typeSizes: typeSize...typeSize, widths: width...width))
        continue
      }
      entries[index].typeSizes.extend(to: typeSize)
      entries[index].widths.extend(to: width)
      guard fault.isWorse(than: entries[index].worst) else { continue }
      entries[index].worst = fault
      entries[index].worstVariant = variant
    }
  }

  /// Errors come first. `widths` are those of the map, and nil for a preview that sets its own size.
  func json(on map: Study.Map, over widths: ClosedRange<Int>?) -> String {
    let sorted = entries.filter(\.worst.isError) + entries.filter { !$0.worst.isError }
    let items = sorted.map { entry in
      var entry = entry
      // The study has bisected for the ends.
      if let mapped = map.faults.first(where: { $0.cause == entry.worst.cause }),
        mapped.typeSizes.allSatisfy(entry.typeSizes.contains)
      {
        entry.widths.extend(to: mapped.widths.lowerBound)
        entry.widths.extend(to: mapped.widths.upperBound)
      }
      return JSON.object([
        "message": JSON.scriptString(entry.worst.message),
        "hint": JSON.scriptString(entry.worst.hint),
        "reach": JSON.scriptString(Self.reach(of: entry, over: widths)),
        "place": JSON.scriptString(entry.worst.source?.shortDescription ?? ""),
        "typeSize": JSON.scriptString("\(entry.worstVariant.typeSize)"),
        "width": JSON.number(entry.worstVariant.width),
      ])
    }
    return JSON.array(items)
  }

  /// Such as "AX3–AX5, up to 415 pt".
  private static func reach(of entry: Entry, over all: ClosedRange<Int>?) -> String {
    let sizes = [entry.typeSizes.lowerBound, entry.typeSizes.upperBound].uniqued().map(\.shortTitle).joined(
      separator: "–")
    guard let all else { return sizes }
    let widths =
      switch (entry.widths.lowerBound <= all.lowerBound, entry.widths.upperBound >= all.upperBound) {
      case (true, true): "at every width"
      case (true, false): "up to \(entry.widths.upperBound) pt"
      case (false, true): "from \(entry.widths.lowerBound) pt"
      case (false, false): "\(entry.widths.lowerBound) to \(entry.widths.upperBound) pt"
      }
    return "\(sizes), \(widths)"
  }
}

extension ClosedRange {
  fileprivate mutating func extend(to value: Bound) {
    self = Swift.min(lowerBound, value)...Swift.max(upperBound, value)
  }
}
