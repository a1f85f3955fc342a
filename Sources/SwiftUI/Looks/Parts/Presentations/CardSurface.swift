/// What an alert, a menu or a popover is made of.
struct CardSurface: Sendable {
  var frost: FrostFigures
  /// Inside the edge. Nil where there is none.
  var rim: (color: Color, width: CGFloat)?
  var shadow: SoftShadowFigures?

  @MainActor func view(in shape: some Shape) -> Resolver {
    Resolver(node: { context in
      let environment = context.environment
      return LeafNode(.shape, paint: { items(of: shape.outline(at: $0, isMirrored: false).area, in: environment) })
    })
  }

  private func items(of path: Path, in environment: EnvironmentValues) -> [DrawItem] {
    var items = [DrawItem.fill(path, frost.paint(in: environment))]
    if let rim {
      // The clip takes away the outer half of the line.
      let line = DrawItem.stroke(path, .color(rim.color.rgba(in: environment)), StrokeStyle(lineWidth: 2 * rim.width))
      items.append(.group(.clip(path), [line]))
    }
    return items + (shadow?.items(around: path, in: environment) ?? [])
  }
}

extension View {
  func onCard(_ surface: CardSurface, cornerRadius: CGFloat) -> some View {
    let shape = RoundedRectangle(cornerRadius: cornerRadius)
    return clipShape(shape).background { surface.view(in: shape) }
  }
}
