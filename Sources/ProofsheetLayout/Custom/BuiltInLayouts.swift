import Foundation
import ProofsheetDrawing

/// A `Layout` that stands for one of the engine's own algorithms.
protocol BuiltInLayout {
  var algorithm: any LayoutAlgorithm { get }
}

extension LayoutAlgorithm {
  func place(_ subviews: LayoutSubviews, in bounds: CGRect, proposal: ProposedViewSize) {
    for (subview, spot) in zip(subviews, placements(of: subviews.nodes, for: proposal, size: bounds.size)) {
      subview.place(at: bounds.origin.moved(x: spot.origin.x, y: spot.origin.y), proposal: spot.proposal)
    }
  }
}

/// HStack's layout, for use with `AnyLayout`.
/// - Support: exact
public struct HStackLayout: Layout, BuiltInLayout {
  public var alignment: VerticalAlignment
  public var spacing: CGFloat?

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  var algorithm: any LayoutAlgorithm { StackAlgorithm(alignment: alignment.guide, gap: spacing) }
  public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .horizontal) }

  public func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { algorithm.spacing(of: subviews.nodes) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    algorithm.size(of: subviews.nodes, for: proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    algorithm.place(subviews, in: bounds, proposal: proposal)
  }
}

/// VStack's layout, for use with `AnyLayout`.
/// - Support: exact
public struct VStackLayout: Layout, BuiltInLayout {
  public var alignment: HorizontalAlignment
  public var spacing: CGFloat?

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  var algorithm: any LayoutAlgorithm { StackAlgorithm(alignment: alignment.guide, gap: spacing) }
  public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .vertical) }

  public func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { algorithm.spacing(of: subviews.nodes) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    algorithm.size(of: subviews.nodes, for: proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    algorithm.place(subviews, in: bounds, proposal: proposal)
  }
}

/// ZStack's layout, for use with `AnyLayout`.
/// - Support: exact
public struct ZStackLayout: Layout, BuiltInLayout {
  public var alignment: Alignment

  public init(alignment: Alignment = .center) { self.alignment = alignment }

  var algorithm: any LayoutAlgorithm { LayerAlgorithm(alignment: alignment) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    algorithm.size(of: subviews.nodes, for: proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    algorithm.place(subviews, in: bounds, proposal: proposal)
  }
}

/// Grid's layout, for use with `AnyLayout`.
/// - Support: exact
public struct GridLayout: Layout, BuiltInLayout {
  public var alignment: Alignment
  public var horizontalSpacing: CGFloat?
  public var verticalSpacing: CGFloat?

  public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
    self.alignment = alignment
    self.horizontalSpacing = horizontalSpacing
    self.verticalSpacing = verticalSpacing
  }

  var algorithm: any LayoutAlgorithm {
    GridAlgorithm(alignment: alignment, horizontalGap: horizontalSpacing, verticalGap: verticalSpacing)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    algorithm.size(of: subviews.nodes, for: proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    algorithm.place(subviews, in: bounds, proposal: proposal)
  }
}
