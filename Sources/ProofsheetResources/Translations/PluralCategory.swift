internal import _FoundationICU

/// Unicode CLDR's cardinal categories.
enum PluralCategory: String {
  case zero, one, two, few, many, other

  private static let longestName = 8

  init(of count: Double, language: String) {
    var status = U_ZERO_ERROR
    let rules = swift_uplrules_open(language, &status)
    defer { swift_uplrules_close(rules) }
    var name = [UChar](repeating: 0, count: Self.longestName)
    let length = swift_uplrules_select(rules, abs(count), &name, Int32(name.count), &status)
    self = Self(rawValue: String(decoding: name.prefix(Int(length)), as: UTF16.self)) ?? .other
  }
}
