/// Unicode CLDR's cardinal categories for whole numbers, in the commoner languages. The others follow English.
enum PluralCategory: String {
  case zero, one, two, few, many, other

  init(of count: Double, language: String) {
    guard let number = Int(exactly: abs(count)) else {
      self = .other
      return
    }
    self =
      switch language.prefix(while: \.isLetter) {
      case "ja", "ko", "zh", "th", "vi", "id", "ms": .other
      case "fr", "pt", "hi", "fa": number <= 1 ? .one : .other
      case "ru", "uk", "be": Self.byLastDigits(number) ?? .many
      case "hr", "sr", "bs": Self.byLastDigits(number) ?? .other
      case "pl": Self.polish(number)
      case "cs", "sk": Self.czech(number)
      case "ro": Self.romanian(number)
      case "he": Self.hebrew(number)
      case "ar": Self.arabic(number)
      default: number == 1 ? .one : .other
      }
  }

  /// The Slavic pattern: 1, 21, 31 and so on are "one", and 2 to 4, 22 to 24 and so on are "few". The teens are neither.
  private static func byLastDigits(_ number: Int) -> PluralCategory? {
    if (11...14).contains(number % 100) { return nil }
    switch number % 10 {
    case 1: return .one
    case 2...4: return .few
    default: return nil
    }
  }

  private static func polish(_ number: Int) -> PluralCategory {
    if number == 1 { return .one }
    return byLastDigits(number) == .few ? .few : .many
  }

  private static func czech(_ number: Int) -> PluralCategory {
    switch number {
    case 1: .one
    case 2...4: .few
    default: .other
    }
  }

  private static func romanian(_ number: Int) -> PluralCategory {
    if number == 1 { return .one }
    return number == 0 || (1...19).contains(number % 100) ? .few : .other
  }

  private static func hebrew(_ number: Int) -> PluralCategory {
    switch number {
    case 1: .one
    case 2: .two
    default: .other
    }
  }

  private static func arabic(_ number: Int) -> PluralCategory {
    switch (number, number % 100) {
    case (0, _): .zero
    case (1, _): .one
    case (2, _): .two
    case (_, 3...10): .few
    case (_, 11...): .many
    default: .other
    }
  }
}
