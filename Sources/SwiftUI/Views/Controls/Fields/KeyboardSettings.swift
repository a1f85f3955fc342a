// swift-format-ignore: AlwaysUseLowerCamelCase
/// - Support: inert
public enum UIKeyboardType: Hashable, Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad
  case phonePad, namePhonePad, emailAddress, decimalPad, twitter
  case webSearch, asciiCapableNumberPad, alphabet
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// - Support: inert
public enum UITextContentType: Hashable, Sendable {
  case name, namePrefix, givenName, middleName, familyName
  case nameSuffix, nickname, jobTitle, organizationName, location
  case fullStreetAddress, streetAddressLine1, streetAddressLine2, addressCity, addressState
  case addressCityAndState, sublocality, countryName, postalCode, telephoneNumber
  case emailAddress, URL, creditCardNumber, username, password
  case newPassword, oneTimeCode, shipmentTrackingNumber, flightNumber, dateTime
  case birthdate, birthdateDay, birthdateMonth, birthdateYear, creditCardSecurityCode
  case creditCardName, creditCardGivenName, creditCardMiddleName, creditCardFamilyName, creditCardExpiration
  case creditCardExpirationMonth, creditCardExpirationYear, creditCardType
}

/// - Support: inert
public enum UITextAutocapitalizationType: Hashable, Sendable {
  case none, words, sentences, allCharacters
}

/// - Support: inert
public enum TextInputAutocapitalization: Hashable, Sendable {
  case never, words, sentences, characters
}

/// - Support: inert
public enum SubmitLabel: Hashable, Sendable {
  case done, go, send, join, route
  case search, `return`, next, `continue`
}

/// - Support: inert
public enum TextSelectability: Hashable, Sendable {
  case enabled, disabled
}

/// - Support: inert
public enum WritingToolsBehavior: Hashable, Sendable {
  case automatic, complete, limited, disabled
}

/// - Support: inert
public struct SubmitTriggers: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let text = Self(rawValue: 1 << 0)
  public static let search = Self(rawValue: 1 << 1)
}

/// - Support: inert
extension View {
  public func keyboardType(_ type: UIKeyboardType) -> some View { self }
  public func textContentType(_ type: UITextContentType?) -> some View { self }
  public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }
  public func textInputAutocapitalization(_ style: TextInputAutocapitalization?) -> some View { self }
  public func autocorrectionDisabled(_ isDisabled: Bool = true) -> some View {
    environment(\.autocorrectionDisabled, isDisabled)
  }
  public func disableAutocorrection(_ isDisabled: Bool?) -> some View { autocorrectionDisabled(isDisabled ?? false) }
  public func submitLabel(_ label: SubmitLabel) -> some View { self }
  public func textSelection(_ selectability: TextSelectability) -> some View { self }
  public func writingToolsBehavior(_ behavior: WritingToolsBehavior) -> some View { self }
  public func findNavigator(isPresented: Binding<Bool>) -> some View { self }
  public func findDisabled(_ isDisabled: Bool = true) -> some View { self }
  public func replaceDisabled(_ isDisabled: Bool = true) -> some View { self }
}
