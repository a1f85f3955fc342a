/// A labelled box in place of something that cannot be drawn. It takes the size that it is offered.
struct Placeholder: View {
  let label: String
  var idealSize = CGSize(width: 120, height: 80)

  var body: some View {
    Resolver(node: { context in
      let color = SystemColor.secondaryLabel.rgba(in: context.environment)
      let service = context.session.text
      return LeafNode(.image, size: { $0.replacingUnspecifiedDimensions(by: idealSize) }) {
        Self.items(label, in: $0, color: color, service: service)
      }
    })
  }

  /// The label is part of the picture, so that no check takes it for the user's text. It is left out if it does not fit.
  nonisolated static func items(_ label: String, in frame: CGRect, color: RGBA, service: any TextMeasuring)
    -> [DrawItem]
  {
    let box = Path(frame.inset(by: EdgeInsets(0.5)))
    var pen = Pen(scale: 2)
    pen.items = [
      .fill(box, .color(color.faded(0.15))), .stroke(box, .color(color.faded(0.6)), StrokeStyle(dash: [4, 3])),
    ]
    let shaped = service.shape([TextSpan(label, typeface: Typeface(), size: 11)], language: "en", isRightToLeft: false)
    let text = TextNode(
      shaped, string: label, rules: TextRules(), inks: [SpanInk { _ in .color(color) }], followsDynamicType: true,
      measurer: service)
    let size = text.size(for: .unspecified)
    guard size.width + 6 <= frame.width, size.height <= frame.height else { return pen.items }
    text.place(at: CGRect(center: frame.center, size: size).origin, proposal: .unspecified, safeArea: SafeArea())
    text.draw(with: &pen)
    return pen.items
  }
}
