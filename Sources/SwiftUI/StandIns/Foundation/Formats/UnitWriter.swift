/// Writes a quantity with CLDR's words, in the unit that the region prefers for a usage.
struct UnitWriter {
  enum Width: String {
    case wide = "full-name"
    case short, narrow
  }

  /// ICU then writes each converted number in full, so that it can be read back.
  private static let exactNumbers = [".#########", "group-off", "latin"]

  let locale: Locale
  var usage: String?
  var width = Width.short
  /// Takes the place of ICU's own rounding.
  var number: ((Double) -> String)?

  init(locale: Locale, usage: String? = nil) {
    self.locale = locale
    self.usage = usage
  }

  func string(_ value: Double, unit: Unit) -> String {
    if let text = unit.cldrName.flatMap({ string(value, unitNamed: $0) }) { return text }
    return (number?(value) ?? value.formatted(.number.locale(locale))) + " " + unit.symbol
  }

  func string(_ value: Double, unitNamed name: String) -> String? {
    let plain = ["unit/" + name, "unit-width-" + width.rawValue] + (number == nil ? [] : Self.exactNumbers)
    // CLDR has no preferences for some quantities, such as angles.
    let converted = usage.flatMap { NumberSkeleton(stems: plain + ["usage/" + $0]).format(value, locale: locale) }
    guard let text = converted ?? NumberSkeleton(stems: plain).format(value, locale: locale) else { return nil }
    guard let number else { return text }
    // The digits in a unit such as "L/100km" are no quantity.
    return text.replacing(/(?<slash>\/ ?)?(?<digits>[-−]?[0-9]+(?:[.,][0-9]+)?)/) { match in
      let exact = Double(match.digits.replacing(",", with: ".").replacing("−", with: "-"))
      return match.slash == nil ? number(exact ?? value) : String(match.0)
    }
  }
}
