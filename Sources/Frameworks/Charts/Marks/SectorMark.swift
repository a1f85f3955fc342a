import SwiftUI

struct Sector {
  var angle: Bin
  var innerRadius, outerRadius: MarkDimension
  var inset: CGFloat
}

/// A slice of a pie or a ring.
/// - Support: approximate
public struct SectorMark: _SingleMark {
  public let _mark: _Mark

  public init(
    angle: PlottableValue<some Plottable>, innerRadius: MarkDimension = .automatic,
    outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil
  ) {
    let sector = Sector(angle: angle.bin, innerRadius: innerRadius, outerRadius: outerRadius, inset: angularInset ?? 0)
    _mark = Mark(.sector, x: .whole, y: .whole).with { $0.sector = sector }
  }
}
