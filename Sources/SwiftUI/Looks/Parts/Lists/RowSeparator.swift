struct RowSeparatorFigures: Sendable {
  var color: Color
  /// Nil for a hairline.
  var thickness: CGFloat?
  /// Whether it ends at the row's margin, and not at its edge.
  var keepsTrailingMargin: Bool
}

extension ListRowOptions.Separator {
  func color(in look: Look) -> Color { tint ?? look.containers.lists.separator.color }
}

extension EnvironmentValues {
  var separatorThickness: CGFloat { look.containers.lists.separator.thickness ?? hairline }
}

/// Marks a control whose words UIKit draws, so that SwiftUI finds no text in it.
private enum OpaqueToSeparator: TraitKey {
  typealias Value = Bool
}

extension View {
  /// A separator does not begin at any text in this view.
  func opaqueToSeparator() -> Resolver { trait(OpaqueToSeparator.self, true) }
}

/// The line below a row's content. It runs from the first text to the row's end, unless the content sets its guides.
@MainActor func rowSeparator(
  _ separator: ListRowOptions.Separator, below content: Node, in environment: EnvironmentValues
) -> Resolver {
  let color = separator.color(in: environment.look).rgba(in: environment)
  let thickness = environment.separatorThickness
  let endInset = environment.look.containers.lists.separator.keepsTrailingMargin ? environment.listMargin : 0
  return Resolver(node: { _ in
    // The text's place is known only after layout, so the leaf spans the row and paints a part of itself.
    LeafNode(.divider, size: { CGSize(width: $0.width ?? 0, height: thickness) }) { frame in
      [.fill(Path(paintedPart(of: frame, below: content, endInset: endInset)), .color(color))]
    }
  })
}

private func paintedPart(of frame: CGRect, below content: Node, endInset: CGFloat) -> CGRect {
  let dimensions = content.dimensions(for: content.placedProposal)
  let isMirrored = content.isRightToLeft
  func x(of guide: HorizontalAlignment) -> CGFloat? {
    guard let distance = dimensions[explicit: guide] else { return nil }
    return isMirrored ? content.frame.maxX - distance : content.frame.minX + distance
  }

  let text = (firstText(in: content) ?? content).frame
  let start = x(of: .listRowSeparatorLeading) ?? (isMirrored ? text.maxX : text.minX)
  let end = x(of: .listRowSeparatorTrailing) ?? (isMirrored ? frame.minX + endInset : frame.maxX - endInset)
  return CGRect(x: min(start, end), y: frame.minY, width: abs(end - start), height: frame.height)
}

/// Overlays, backgrounds, fields and nested scroll views are passed over.
private func firstText(in node: Node) -> Node? {
  if node is TextNode { return node }
  if node is ScrollNode { return nil }
  if node.carried(OpaqueToSeparator.self) != nil { return nil }
  if case .text? = node.controlInput { return nil }
  if let primary = node.primary { return firstText(in: primary) }
  for child in node.placed {
    if let text = firstText(in: child) { return text }
  }
  return nil
}
