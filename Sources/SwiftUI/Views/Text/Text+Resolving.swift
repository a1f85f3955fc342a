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
    var styled = StyledString()
    for piece in pieces { styled.append(piece, settings: settings, in: context) }
    let byteCount = styled.string.utf8.count
    guard byteCount <= Limits.textBytes else {
      return context.session.fail(
        "A text has \(byteCount) bytes; the limit is \(Limits.textBytes). Give the preview a shorter one.")
    }

    let rules = settings.rules(in: environment)
    let isRightToLeft = environment.layoutDirection == .rightToLeft
    let shaped = service.shape(styled.spans, language: rules.language, isRightToLeft: isRightToLeft)
    for warning in shaped.warnings { context.warn(warning) }
    let followsDynamicType = settings.isSystemChrome || pieces.allSatisfy { $0.attributes.followsDynamicType }
    let node = TextNode(
      shaped, string: styled.string, rules: rules, inks: styled.inks, followsDynamicType: followsDynamicType,
      measurer: service)
    // A step that names the text as it is written then works in every language.
    if context.session.isInteractive, case .localized(let key, _, _) = storage { node.otherNames = { [key.key] } }
    node.isStock = context.isChrome || settings.isSystemChrome || settings.hasStockLines
    if context.session.keepsAccessibility {
      node.changeAccessibility { facts in
        facts.label = spokenLabel.map { Text($0).spoken(in: context) }
        facts.isEnabled = environment.isEnabled
        facts.untranslatedKeys = untranslatedKeys(in: environment)
      }
    }
    list.nodes.append(context.adopt(node))
  }
}

/// A text's pieces with the environment applied. Each piece has one span and one ink.
private struct StyledString {
  private(set) var spans: [TextSpan] = []
  private(set) var inks: [SpanInk] = []
  /// The words, without the inline images.
  private(set) var string = ""

  @MainActor mutating func append(_ piece: Text.Piece, settings: TextSettings, in context: _ViewContext) {
    let attributes = piece.attributes
    let cased = settings.textCase?.apply(to: piece.string) ?? piece.string
    var span = attributes.resolvedFont.span(cased, in: context.environment)
    if let kerning = attributes.kerning, kerning.isFinite { span.kerning = kerning }
    if let offset = attributes.baselineOffset, offset.isFinite { span.baselineOffset = offset }
    var ink = attributes.ink(in: context.environment)
    ink.isRedacted = settings.isRedacted
    if let image = piece.image {
      let inline = InlineImage(image.artwork(font: span, in: context), fontSize: span.size)
      let paint = ink.paint
      span.attachment = inline.size
      ink.attachment = { box in inline.items(in: box, paint: paint) }
    } else {
      string += span.string
    }
    spans.append(span)
    inks.append(ink)
  }
}

extension Text.Case {
  fileprivate func apply(to string: String) -> String { self == .uppercase ? string.uppercased() : string.lowercased() }
}
