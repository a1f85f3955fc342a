extension Text: _PrimitiveView {
  public mutating func _locate(file: StaticString, line: UInt) { source = source ?? SourceSpot(file: file, line: line) }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var context = context
    context.note(source)
    let environment = context.environment
    let service = context.session.text
    let settings = environment[TextSettings.self]
    var pieces: [Piece] = []
    collect(&pieces, inheriting: settings.attributes, in: environment, service: service)
    if pieces.isEmpty { pieces = [Piece(string: "", attributes: attributes.inheriting(settings.attributes))] }

    var spans = [TextSpan]()
    var inks = [SpanInk]()
    var string = ""
    for piece in pieces {
      let font = piece.attributes.resolvedFont
      var span = font.span(settings.textCase?.apply(to: piece.string) ?? piece.string, in: environment)
      span.kerning = piece.attributes.kerning.map { $0.isFinite ? $0 : 0 } ?? 0
      span.baselineOffset = piece.attributes.baselineOffset.map { $0.isFinite ? $0 : 0 } ?? 0
      var ink = piece.attributes.ink(in: environment)
      ink.isRedacted = settings.isRedacted
      if let image = piece.image {
        (span.attachment, ink.attachment) = image.inline(font: span, paint: ink.paint, in: context)
      } else {
        string += span.string
      }
      spans.append(span)
      inks.append(ink)
    }
    guard string.utf8.count <= Limits.textBytes else {
      return context.session.fail(
        "A text has \(string.utf8.count) bytes; the limit is \(Limits.textBytes). Give the preview a shorter one.")
    }

    let rules = settings.rules(in: environment)
    let shaped = service.shape(
      spans, language: rules.language, isRightToLeft: environment.layoutDirection == .rightToLeft)
    for warning in shaped.warnings { context.warn(warning) }
    let follows = settings.isSystemChrome || pieces.allSatisfy { $0.attributes.font.map { $0.style != nil } ?? true }
    list.nodes.append(
      context.adopt(
        TextNode(shaped, string: string, rules: rules, inks: inks, followsDynamicType: follows, measurer: service)))
  }
}

extension Text {
  /// A stretch with one look.
  struct Piece {
    var string: String
    var attributes: TextAttributes
    var image: Image?
    /// Whether plain text that follows in the same literal may be appended.
    var continuesPlainly = false
  }

  /// Without a service, Markdown stays as it is written.
  func collect(
    _ pieces: inout [Piece], inheriting outer: TextAttributes, in environment: EnvironmentValues,
    service: (any TextMeasuring)?
  ) {
    let own = attributes.inheriting(outer)
    switch storage {
    case .verbatim(let string): pieces.append(Piece(string: string, attributes: own))
    case .formatted(let format): pieces.append(Piece(string: format(environment), attributes: own))
    case .image(let image): pieces.append(Piece(string: "\u{FFFC}", attributes: own, image: image))
    case .joined(let texts):
      for text in texts { text.collect(&pieces, inheriting: own, in: environment, service: service) }
    case .localized(let key, let table, let bundle):
      for text in key.texts(table: table, bundle: bundle, in: environment, service: service) {
        let count = pieces.count
        text.collect(&pieces, inheriting: own, in: environment, service: service)
        // Plain neighbours are shaped as one string, so that they kern and join.
        if count > 0, pieces.count == count + 1, text.isPlain, pieces[count - 1].continuesPlainly {
          pieces[count - 1].string += pieces.removeLast().string
        } else if text.isPlain, pieces.count == count + 1 {
          pieces[count].continuesPlainly = true
        }
      }
      if !pieces.isEmpty { pieces[pieces.count - 1].continuesPlainly = false }
    }
  }

  private var isPlain: Bool {
    switch storage {
    case .verbatim, .formatted: attributes.isEmpty
    default: false
    }
  }

  func plainString(in environment: EnvironmentValues) -> String {
    var pieces: [Piece] = []
    collect(&pieces, inheriting: TextAttributes(), in: environment, service: nil)
    return pieces.map(\.string).joined()
  }
}

extension Text.Case {
  fileprivate func apply(to string: String) -> String { self == .uppercase ? string.uppercased() : string.lowercased() }
}
