/// A labelled box in place of something that cannot be drawn. It takes the size that it is offered.
struct Placeholder: View {
  private nonisolated static let outline = StrokeStyle(dash: [4, 3])
  private nonisolated static let outlineOpacity = 0.6
  private nonisolated static let fillOpacity = 0.15
  private nonisolated static let fontSize: CGFloat = 11
  /// At each side of the label.
  private nonisolated static let labelMargin: CGFloat = 3
  /// The label sits on half points at any scale.
  private nonisolated static let labelScale: CGFloat = 2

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
    let box = Path(frame.inset(by: EdgeInsets(outline.lineWidth / 2)))
    var pen = Pen(scale: labelScale)
    pen.items = [
      .fill(box, .color(color.faded(fillOpacity))), .stroke(box, .color(color.faded(outlineOpacity)), outline),
    ]
    let span = TextSpan(label, typeface: Typeface(), size: fontSize)
    let shaped = service.shape([span], language: "en", isRightToLeft: false)
    let text = TextNode(
      shaped, string: label, rules: TextRules(), inks: [SpanInk { _ in .color(color) }], followsDynamicType: true,
      measurer: service)
    let size = text.size(for: .unspecified)
    guard size.width + 2 * labelMargin <= frame.width, size.height <= frame.height else { return pen.items }
    text.place(at: CGRect(center: frame.center, size: size).origin, proposal: .unspecified, safeArea: SafeArea())
    text.draw(with: &pen)
    return pen.items
  }
}
