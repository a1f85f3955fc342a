/// A string to look up in the app's translations, with the values to put into it.
/// - Support: exact
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Equatable, Sendable {
  struct Argument: Sendable {
    var text: Text
    /// The number that chooses a plural form.
    var count: Double?
  }

  public struct StringInterpolation: StringInterpolationProtocol {
    /// A smaller number has no digits to group, and is spared the formatter.
    private static let leastGroupedNumber: UInt = 1_000

    /// A printf format, as a catalog of translations has it.
    fileprivate var key = ""
    fileprivate var arguments: [Argument] = []

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) {
      let hasPercentSign = literal.utf8.contains(UInt8(ascii: "%"))
      key += hasPercentSign ? literal.replacingOccurrences(of: "%", with: "%%") : literal
    }

    mutating func append(_ text: Text, as specifier: String = "%@", count: Double? = nil) {
      key += specifier
      arguments.append(Argument(text: text, count: count))
    }

    public mutating func appendInterpolation(_ string: String) { append(Text(verbatim: string)) }
    public mutating func appendInterpolation(_ text: Text) { append(text) }
    public mutating func appendInterpolation(_ image: Image) { append(Text(image)) }
    @_disfavoredOverload public mutating func appendInterpolation<Value>(_ value: Value) {
      appendInterpolation(String(describing: value))
    }

    /// iOS groups the digits of an interpolated number.
    public mutating func appendInterpolation(_ value: some BinaryInteger) {
      let length = value.bitWidth > Int32.bitWidth ? "ll" : ""
      let conversion = type(of: value).isSigned ? "d" : "u"
      let number = Int(clamping: value)
      let mayBeGrouped = number.magnitude >= Self.leastGroupedNumber
      let text = mayBeGrouped ? Text(number, format: .number) : Text(verbatim: String(number))
      append(text, as: "%" + length + conversion, count: Double(number))
    }

    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String = "%lf") {
      let keySpecifier = value is Float && specifier == "%lf" ? "%f" : specifier
      append(Self.text(Double(value), specifier: specifier), as: keySpecifier, count: Double(value))
    }

    public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
      append(Self.text(Int(clamping: value), specifier: specifier), as: specifier, count: Double(value))
    }

    public mutating func appendInterpolation<Format: FormatStyle & Sendable>(
      _ input: Format.FormatInput, format: Format
    ) where Format.FormatOutput == String {
      append(Text(input, format: format))
    }

    private static func text(_ value: some CVarArg & Sendable, specifier: String) -> Text {
      Text(.formatted { String(format: specifier, locale: $0.locale, value) })
    }
  }

  let key: String
  let arguments: [Argument]
  /// Those of the resource that it was made from, which win over a text's own.
  var table, bundle: String?
  private(set) var isTheSystems = false

  /// Words that iOS supplies, and translates by itself.
  public static func _system(_ key: LocalizedStringKey) -> LocalizedStringKey {
    var key = key
    key.isTheSystems = true
    return key
  }

  /// One string's key, with the arguments of another.
  init(_ named: LocalizedStringKey, argumentsOf other: LocalizedStringKey) {
    key = named.key
    arguments = other.arguments.isEmpty ? named.arguments : other.arguments
  }

  public init(_ value: String) {
    key = value
    arguments = []
  }
  public init(stringLiteral value: String) { self.init(value) }
  public init(stringInterpolation: StringInterpolation) {
    key = stringInterpolation.key
    arguments = stringInterpolation.arguments
  }

  public static func == (a: Self, b: Self) -> Bool {
    a.key == b.key && a.arguments.map(\.text) == b.arguments.map(\.text)
  }
}
