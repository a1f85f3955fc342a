extension ListRowOptions.Separator {
  func color(in look: Look) -> Color { tint ?? look.containers.lists.row.separatorColor }
}

/// The line below a row's content. It runs from the first text to the row's end, unless the content sets its guides.
@MainActor func rowSeparator(
  _ separator: ListRowOptions.Separator, below content: Node, in environment: EnvironmentValues
) -> Resolver {
  let color = separator.color(in: environment.look).rgba(in: environment)
  let thickness = environment.hairline
  return Resolver(node: { _ in
    // The text's place is known only after layout, so the leaf spans the row and paints a part of itself.
    LeafNode(.divider, size: { CGSize(width: $0.width ?? 0, height: thickness) }) { frame in
      [.fill(Path(paintedPart(of: frame, below: content)), .color(color))]
    }
  })
}

private func paintedPart(of frame: CGRect, below content: Node) -> CGRect {
  let dimensions = content.dimensions(for: content.placedProposal)
  let isMirrored = content.isRightToLeft
  func x(of guide: HorizontalAlignment) -> CGFloat? {
    guard let distance = dimensions[explicit: guide] else { return nil }
    return isMirrored ? content.frame.maxX - distance : content.frame.minX + distance
  }

  let text = (firstText(in: content) ?? content).frame
  let start = x(of: .listRowSeparatorLeading) ?? (isMirrored ? text.maxX : text.minX)
  let end = x(of: .listRowSeparatorTrailing) ?? (isMirrored ? frame.minX : frame.maxX)
  return CGRect(x: min(start, end), y: frame.minY, width: abs(end - start), height: frame.height)
}

/// Overlays, backgrounds and nested scroll views are passed over.
private func firstText(in node: Node) -> Node? {
  if node is TextNode { return node }
  if node is ScrollNode { return nil }
  if let primary = node.primary { return firstText(in: primary) }
  for child in node.placed {
    if let text = firstText(in: child) { return text }
  }
  return nil
}
