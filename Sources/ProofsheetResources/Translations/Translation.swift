import Foundation

/// One string in one language.
struct Translation {
  /// A part of a format, written `%#@name@`, that has plural forms of its own.
  struct Variable {
    /// Counted from 1. Without it, the variable takes the argument at its place in the format.
    var argument: Int?
    /// By the name of their plural category.
    var forms: [String: String]
  }

  static let other = PluralCategory.other.rawValue
  /// Ends variables that refer to each other.
  private static let deepest = 4

  /// By the name of their plural category. A plain string has only "other", and one that is its own key has none.
  var forms: [String: String]
  var variables: [String: Variable] = [:]

  /// Of two for one key, that with plural forms wins, and then that with any text.
  var richness: Int { forms.count + variables.count }

  /// A printf format. `numbers` has an entry for each argument, which is nil unless that is a number.
  func format(numbers: [Double?], language: String) -> String? {
    let count = numbers.compactMap(\.self).first
    guard let format = Self.form(among: forms, count: count, language: language) else { return nil }
    return variables.isEmpty ? format : expanding(format, numbers: numbers, language: language)
  }

  /// Puts the variables in, and gives every specifier its position. Inside a form, that is the variable's `argument`.
  private func expanding(_ format: String, numbers: [Double?], language: String, argument: Int? = nil, depth: Int = 0)
    -> String
  {
    let specifier = /%%|%(?:(?<position>\d+)\$)?(?:#@(?<name>[^@]+)@|(?<conversion>[-+ #.\d]*[hlqzt]*[@a-zA-Z]))/
    var count = 0
    return format.replacing(specifier.matchingSemantics(.unicodeScalar)) { match in
      guard match.0 != "%%" else { return "%%" }
      count += 1
      let written = match.position.flatMap { Int($0) }
      // A second variable inside a form takes the next argument.
      let implied = (argument ?? 1) + count - 1
      if let conversion = match.conversion { return "%\(written ?? implied)$\(conversion)" }
      guard let variable = match.name.flatMap({ variables[String($0)] }), depth < Self.deepest else { return "" }
      let position = variable.argument ?? written ?? implied
      let number = numbers.indices.contains(position - 1) ? numbers[position - 1] : nil
      let form = Self.form(among: variable.forms, count: number, language: language) ?? ""
      return expanding(form, numbers: numbers, language: language, argument: position, depth: depth + 1)
    }
  }

  /// With a count of 0, a "zero" form is taken in any language.
  private static func form(among forms: [String: String], count: Double?, language: String) -> String? {
    guard let count else { return forms[other] }
    if count == 0, let zero = forms[PluralCategory.zero.rawValue] { return zero }
    return forms[PluralCategory(of: count, language: language).rawValue] ?? forms[other]
  }
}
