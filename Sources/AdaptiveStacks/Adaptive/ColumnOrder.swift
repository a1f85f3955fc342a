import SwiftUI

/// The order of an adaptive stack's views while it is a column.
public enum ColumnOrder: Sendable {
  case source, reversed
  /// By rising `columnRank`; equal ranks keep the source order.
  case ranked
}

private struct ColumnRank: LayoutValueKey {
  static let defaultValue = 0.0
}

extension View {
  /// The view's place in a column whose order is `.ranked`. The default is 0.
  public func columnRank(_ rank: Double) -> some View { layoutValue(key: ColumnRank.self, value: rank) }
}

/// A VStack that takes its subviews in another order. Reordering in the layout keeps their identity.
struct OrderedColumn: Layout {
  let column: VStackLayout
  let order: ColumnOrder

  static var layoutProperties: LayoutProperties { VStackLayout.layoutProperties }

  private func ordered(_ subviews: Subviews) -> Subviews {
    if order == .reversed { return subviews[subviews.indices.reversed()] }
    let ranks = subviews.map { $0[ColumnRank.self] }
    return subviews[subviews.indices.sorted { (ranks[$0], $0) < (ranks[$1], $1) }]
  }

  func makeCache(subviews: Subviews) -> AnyLayout.Cache { AnyLayout(column).makeCache(subviews: ordered(subviews)) }

  func spacing(subviews: Subviews, cache: inout AnyLayout.Cache) -> ViewSpacing {
    AnyLayout(column).spacing(subviews: ordered(subviews), cache: &cache)
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout AnyLayout.Cache) -> CGSize {
    AnyLayout(column).sizeThatFits(proposal: proposal, subviews: ordered(subviews), cache: &cache)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout AnyLayout.Cache) {
    AnyLayout(column).placeSubviews(in: bounds, proposal: proposal, subviews: ordered(subviews), cache: &cache)
  }
}
