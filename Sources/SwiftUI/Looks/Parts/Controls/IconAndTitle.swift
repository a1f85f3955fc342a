struct IconAndTitleFigures: Sendable {
  /// At the reference size. It grows with the font.
  var gap: CGFloat
}

/// A label's icon before its title. The pair keeps the distance from its neighbours that a text would.
///
/// Labels are so common that this makes its nodes itself, without the cost of a body.
struct IconAndTitle: _PrimitiveView {
  let configuration: LabelStyleConfiguration

  func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let environment = context.environment
    let look = environment.look
    let scale = environment.displayScale
    let font = environment[TextSettings.self].attributes.resolvedFont.span("", in: environment)
    let gap = font.size * look.controls.label.gap / look.controls.text.referenceSize

    // An icon without a baseline is centred on the capitals of the title's first line.
    let capHeight = font.size * FontMetrics.system.capHeight
    let icon = configuration.icon.alignmentGuide(.firstTextBaseline) { icon in
      icon[explicit: .firstTextBaseline] ?? icon.height / 2 + capHeight / 2
    }
    let row = HStack(alignment: .firstTextBaseline, spacing: gap.snapped(toScale: scale)) {
      return TupleView<Void>(views: [icon, configuration.title])
    }
    let textSpacing = ViewSpacing.text(size: font.size, pitch: font.pitch, metrics: .system, scale: scale)

    var inner = context
    inner.isChrome = true
    row.trait(.spacing(textSpacing))._resolve(in: inner, into: &list)
  }
}
