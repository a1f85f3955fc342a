internal import CPangoCairo

/// What Pango knows of a string from Unicode's rules, without any font.
enum UnicodeAnalysis {
  /// Stands for a length or an embedding level that Pango is to find itself.
  private static let unknown: Int32 = -1

  /// The direction of the first character that has one.
  static func isRightToLeft(_ string: String) -> Bool? {
    let direction = pango_find_base_dir(string, unknown)
    return direction == PANGO_DIRECTION_NEUTRAL ? nil : direction == PANGO_DIRECTION_RTL
  }

  /// For each UTF-8 offset, whether a line may begin there.
  static func breakOpportunities(in string: String, language: String) -> [Bool] {
    var attributes = [PangoLogAttr](repeating: PangoLogAttr(), count: string.unicodeScalars.count + 1)
    pango_get_log_attrs(
      string, Int32(string.utf8.count), unknown, pango_language_from_string(language), &attributes,
      Int32(attributes.count))
    return zip(string.unicodeScalars, attributes).flatMap { scalar, attribute in
      [attribute.is_line_break != 0] + repeatElement(false, count: scalar.utf8.count - 1)
    }
  }
}
