import Foundation
import ProofsheetDrawing

/// A `Layout` that stands for one of the engine's own algorithms. As a container it runs that algorithm directly;
/// its `Layout` methods serve a user's layout that calls them.
protocol BuiltInLayout {
  var algorithm: any LayoutAlgorithm { get }
  var lengthNames: LengthNames { get }
}

extension LayoutAlgorithm {
  func place(_ subviews: LayoutSubviews, in bounds: CGRect, proposal: ProposedViewSize) {
    let placements = placements(of: subviews.nodes, for: proposal, size: bounds.size)
    for (subview, placement) in zip(subviews, placements) {
      let origin = bounds.origin.moved(x: placement.origin.x, y: placement.origin.y)
      subview.place(at: origin, proposal: placement.proposal)
    }
  }
}

/// HStack's layout, for use with `AnyLayout`.
/// - Support: exact
public struct HStackLayout: Layout, BuiltInLayout {
  public var alignment: VerticalAlignment
  public var spacing: CGFloat?
  let lengthNames = LengthNames(takenBy: ["HStackLayout"])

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
  let lengthNames = LengthNames(takenBy: ["VStackLayout"])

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
  var lengthNames: LengthNames { LengthNames() }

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
  let lengthNames = LengthNames(takenBy: ["GridLayout"])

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
