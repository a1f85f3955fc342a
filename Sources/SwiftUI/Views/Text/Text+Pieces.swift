extension Text {
  /// A stretch with one set of attributes.
  struct Piece {
    var string: String
    var attributes: TextAttributes
    var image: Image?
    /// Whether plain text that follows in a localized string is appended to this piece.
    var takesPlainText = false
  }

  /// Unicode's object replacement character, which holds an image's place.
  private static let imageMark = "\u{FFFC}"

  /// Flattens the text into pieces. Without a service, Markdown stays as it is written.
  func collect(
    _ pieces: inout [Piece], inheriting outer: TextAttributes, in environment: EnvironmentValues,
    service: (any TextMeasuring)?
  ) {
    let own = attributes.inheriting(outer)
    switch storage {
    case .verbatim(let string):
      pieces.append(Piece(string: string, attributes: own))
    case .formatted(let format):
      pieces.append(Piece(string: format(environment), attributes: own))
    case .image(let image):
      pieces.append(Piece(string: Self.imageMark, attributes: own, image: image))
    case .joined(let texts):
      for text in texts { text.collect(&pieces, inheriting: own, in: environment, service: service) }
    case .localized(let key, let table, let bundle):
      // An interpolated text has attributes of its own, so it joins nothing outside it.
      Self.closeLastPiece(of: &pieces)
      for text in key.texts(table: table, bundle: bundle, in: environment, service: service) {
        text.collect(&pieces, inheriting: own, in: environment, service: service)
        if text.isPlain { Self.joinLastPlainPiece(of: &pieces) }
      }
      Self.closeLastPiece(of: &pieces)
    }
  }

  private static func closeLastPiece(of pieces: inout [Piece]) {
    if !pieces.isEmpty { pieces[pieces.count - 1].takesPlainText = false }
  }

  /// Plain neighbours are shaped as one string, so that they kern and join.
  private static func joinLastPlainPiece(of pieces: inout [Piece]) {
    let last = pieces.count - 1
    guard last > 0, pieces[last - 1].takesPlainText else {
      pieces[last].takesPlainText = true
      return
    }
    let plain = pieces.removeLast()
    pieces[last - 1].string += plain.string
  }

  /// Whether the text is exactly one piece, with no attributes of its own.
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
