/// A link's chevron. The list row around the link turns it on, since only the row knows that no scroll view lies between.
final class Disclosure: TraitKey {
  typealias Value = Disclosure

  var isShown = false
}

/// A label that fills its row, with a chevron at the end.
struct DisclosureRow<Content: View>: View {
  let content: Content

  var body: some View {
    Resolver { context, list in
      let environment = context.environment
      let disclosure = Disclosure()
      let nodes = context.inside(axis: .horizontal).nodes(of: content)
      let badge = nodes.lazy.compactMap { ListRowOptions(of: $0).badge }.first
      let size = CGSize(width: environment.grownWithBody(7), height: environment.grownWithBody(12))
      let color = SystemColor.tertiaryLabel.rgba(in: environment)
      let isMirrored = environment.layoutDirection == .rightToLeft
      let chevron = Resolver(node: { _ in
        LeafNode(.image, size: { _ in size }) { frame in
          guard disclosure.isShown else { return [] }
          let width = size.width * 2 / 7
          let box = frame.insetBy(dx: width / 2, dy: width / 2)
          let (back, tip) = isMirrored ? (box.maxX, box.minX) : (box.minX, box.maxX)
          let path = Path {
            $0.addLines([CGPoint(x: back, y: box.minY), CGPoint(x: tip, y: box.midY), CGPoint(x: back, y: box.maxY)])
          }
          return [.stroke(path, .color(color), StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round))]
        }
      })
      let row = DisclosureLayout(disclosure: disclosure, reserved: size.width + 11) {
        BadgedRow(content: nodes, badge: badge)
      }
      row.overlay(alignment: .trailing) { chevron }.trait(Disclosure.self, disclosure)
        ._resolve(in: context.entering(.chrome), into: &list)
    }
  }
}

private struct DisclosureLayout: Layout {
  nonisolated(unsafe) let disclosure: Disclosure
  let reserved: CGFloat

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    guard disclosure.isShown else { return proposal }
    return ProposedViewSize(width: proposal.width.map { max(0, $0 - reserved) }, height: proposal.height)
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    var size = subviews[0].sizeThatFits(offer(proposal))
    if disclosure.isShown { size.width = max(proposal.width ?? 0, size.width + reserved) }
    return size
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    subviews[0].place(at: bounds.origin, proposal: offer(proposal))
  }
}
