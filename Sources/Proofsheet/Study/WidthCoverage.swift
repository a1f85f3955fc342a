import SwiftUI

/// The widths that a map and its faults are found at.
package enum WidthCoverage {
  case samples
  /// Every width, as in `check` and `breakpoints`, unless that means laying a large view out at each.
  case everyWidthIfQuick
  case everyWidth
}

extension Studio {
  /// With its modifiers. Laying a view of this size out at every width and type size takes several seconds.
  private static let mostViewsAtEachWidth = 100

  /// Decides between samples and every width where that is left open, and warns if it must be samples.
  func choose(_ coverage: WidthCoverage) throws -> WidthCoverage {
    guard coverage == .everyWidthIfQuick else { return coverage }
    let ends = [matrix.surveyedWidths.lowerBound, matrix.surveyedWidths.upperBound - 1]
    guard try ends.contains(where: isLargeAndReadsWidth) else { return .everyWidth }
    let message = "'\(proof.name)' is large and reads its width, so its map and findings come from sampled widths."
    proof.report(Warning(message + " Add --every-width for all.", at: proof.source, kind: .advice))
    return .samples
  }

  private func isLargeAndReadsWidth(near width: Int) throws -> Bool {
    var viewCount = 0
    // The first layout of a run also has its launch in it.
    let traces = try [width, width, width + 1].map { width in
      let reads = GeometryReads()
      let row = matrix.rows()[0].with { $0.typeSize = .large }
      return try probedCell(matrix.variant(row, width: CGFloat(width))).scene.read { root in
        viewCount = 0
        root.forEachPlaced { _ in viewCount += 1 }
        return reads.trace(of: root)
      }
    }
    guard viewCount > Self.mostViewsAtEachWidth else { return false }
    guard let narrower = traces[1], let wider = traces[2] else { return true }
    return !narrower.hasSameInputs(as: wider)
  }
}
