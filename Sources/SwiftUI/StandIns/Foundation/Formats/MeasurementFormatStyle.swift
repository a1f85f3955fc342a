/// What a measurement is of, which decides the unit that a region uses for it.
/// - Support: approximate
public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
  /// As Unicode's CLDR names it. Nil keeps the unit.
  let name: String?

  public static var general: Self { Self(name: "default") }
  public static var asProvided: Self { Self(name: nil) }
  public static var person: Self { Self(name: "person") }
  public static var personHeight: Self { Self(name: "person-height") }
  public static var personWeight: Self { Self(name: "person") }
  public static var road: Self { Self(name: "road") }
  public static var focalLength: Self { Self(name: "focal-length") }
  public static var rainfall: Self { Self(name: "rainfall") }
  public static var snowfall: Self { Self(name: "snowfall") }
  public static var visibility: Self { Self(name: "visiblty") }
  public static var weather: Self { Self(name: "weather") }
  public static var wind: Self { Self(name: "wind") }
  public static var barometric: Self { Self(name: "baromtrc") }
  public static var food: Self { Self(name: "food") }
  public static var workout: Self { Self(name: "food") }
  public static var liquid: Self { Self(name: "fluid") }
}

extension Measurement where UnitType: Dimension {
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    public enum UnitWidth: Codable, Sendable {
      case wide, abbreviated, narrow
    }

    public var width: UnitWidth
    public var locale: Locale
    public var usage: MeasurementFormatUnitUsage<UnitType>?
    public var hidesScaleName: Bool
    public var numberFormatStyle: FloatingPointFormatStyle<Double>?

    public init(
      width: UnitWidth = .abbreviated, locale: Locale = .autoupdatingCurrent,
      usage: MeasurementFormatUnitUsage<UnitType> = .general, hidesScaleName: Bool = false,
      numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
      self.width = width
      self.locale = locale
      self.usage = usage
      self.hidesScaleName = hidesScaleName
      self.numberFormatStyle = numberFormatStyle
    }

    public func locale(_ locale: Locale) -> Self {
      var style = self
      style.locale = locale
      return style
    }

    public func format(_ measurement: Measurement<UnitType>) -> String {
      var writer = UnitWriter(locale: locale, usage: usage?.name)
      writer.width = width == .wide ? .wide : width == .narrow ? .narrow : .short
      writer.number = numberFormatStyle?.locale(locale).format
      let text = writer.string(measurement.value, unit: measurement.unit)
      return hidesScaleName ? text.replacing(/°[CF]/, with: "°") : text
    }
  }

  public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    style.format(self)
  }
}

extension Measurement {
  public func formatted() -> String { UnitWriter(locale: .current, usage: "default").string(value, unit: unit) }
}

extension FormatStyle {
  public static func measurement<UnitType>(
    width: Measurement<UnitType>.FormatStyle.UnitWidth = .abbreviated,
    usage: MeasurementFormatUnitUsage<UnitType> = .general, hidesScaleName: Bool = false,
    numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle, UnitType: Dimension {
    Self(width: width, usage: usage, hidesScaleName: hidesScaleName, numberFormatStyle: numberFormatStyle)
  }
}
