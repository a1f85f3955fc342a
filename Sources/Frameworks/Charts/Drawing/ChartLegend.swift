import SwiftUI

/// The key to a chart's colours and symbols.
struct ChartLegend: View {
  /// Measured on iOS.
  private static let dotSpacing: CGFloat = 5
  private static let rampSize = CGSize(width: 110, height: 12)

  let palette: Palette
  let isColumn: Bool

  private var keys: [Datum] { (palette.styles.keys + palette.symbols.keys).uniqued() }
  var isEmpty: Bool { keys.isEmpty }

  var body: some View {
    if let (colors, span) = palette.ramp {
      ramp(colors, span: span)
    } else {
      Resolver { context, list in
        let entries = context.inside(axis: nil).nodes(of: ForEach(keys, id: \.self) { entry($0) })
        list.nodes.append(context.adopt(LayoutNode(LegendColumns(isColumn: isColumn), children: entries)))
      }
    }
  }

  private func entry(_ key: Datum) -> some View {
    var style = MarkStyle()
    style.styleKey = palette.styles.keys.contains(key) ? key : nil
    style.symbolKey = palette.symbols.keys.contains(key) ? key : nil
    return HStack(spacing: Self.dotSpacing) {
      (palette.symbol(of: style) ?? AnyShape(Circle())).fill(palette.style(of: style))
        .frame(width: Palette.symbolSize.width, height: Palette.symbolSize.height)
      text(key).lineLimit(1)
    }
  }

  private func ramp(_ colors: [Color], span: ClosedRange<Double>) -> some View {
    let kind = palette.styles.keys[0].kind
    return VStack(spacing: AxisPlan.labelSpacing) {
      LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing).frame(height: Self.rampSize.height)
      HStack(spacing: 0) {
        text(Datum(span.lowerBound, kind: kind))
        Spacer()
        text(Datum(span.upperBound, kind: kind))
      }
    }
    .frame(minWidth: Self.rampSize.width).fixedSize()
  }

  private func text(_ key: Datum) -> some View {
    let words =
      switch key.kind {
      case .category: Text(verbatim: key.name)
      case .number: Text(key.number, format: .number.precision(.significantDigits(1...4)))
      case .date: Text(key.date, format: .dateTime.month().day())
      }
    return words.font(.caption2).foregroundStyle(Color.secondary)
  }
}

/// Wraps entries into as many aligned columns as fit.
private struct LegendColumns: LayoutAlgorithm {
  private static let spacing = CGSize(width: 8, height: 4)

  let isColumn: Bool
  var kind: Element.Kind? { .hstack }

  func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    frames(of: children, width: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
  }

  func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    zip(children, frames(of: children, width: proposal.width)).map {
      Placement($0, at: $1.origin, proposal: ProposedViewSize($1.size))
    }
  }

  private func frames(of children: [Node], width: CGFloat?) -> [CGRect] {
    let sizes = children.map { $0.size(for: ProposedViewSize(width: width, height: nil)) }
    func widths(ofColumns count: Int) -> [CGFloat] {
      (0..<count).map { column in
        (stride(from: column, to: sizes.count, by: count).map { sizes[$0].width }.max() ?? 0) + Self.spacing.width
      }
    }
    let counts = (1...(isColumn ? 1 : max(1, sizes.count))).reversed()
    let count = counts.first { widths(ofColumns: $0).reduce(-Self.spacing.width, +) <= width ?? .infinity } ?? 1
    let columns = widths(ofColumns: count)
    let rowHeight = (sizes.map(\.height).max() ?? 0) + Self.spacing.height
    return sizes.enumerated().map { index, size in
      let origin = CGPoint(x: columns.prefix(index % count).reduce(0, +), y: CGFloat(index / count) * rowHeight)
      return CGRect(origin: origin, size: size)
    }
  }
}
