extension Unit {
  /// The unit's identifier in Unicode's CLDR. Nil for one that is written with its own symbol.
  var cldrName: String? {
    switch self {
    case let unit as UnitLength:
      return unit.name(in: [
        .kilometers: "kilometer", .meters: "meter", .decimeters: "decimeter", .centimeters: "centimeter",
        .millimeters: "millimeter", .micrometers: "micrometer", .nanometers: "nanometer", .inches: "inch",
        .feet: "foot", .yards: "yard", .miles: "mile", .nauticalMiles: "nautical-mile", .lightyears: "light-year",
        .astronomicalUnits: "astronomical-unit", .parsecs: "parsec",
      ])
    case let unit as UnitMass:
      return unit.name(in: [
        .kilograms: "kilogram", .grams: "gram", .milligrams: "milligram", .micrograms: "microgram", .ounces: "ounce",
        .pounds: "pound", .stones: "stone", .metricTons: "tonne", .shortTons: "ton", .carats: "carat",
      ])
    case let unit as UnitVolume:
      return unit.name(in: [
        .liters: "liter", .deciliters: "deciliter", .centiliters: "centiliter", .milliliters: "milliliter",
        .cubicMeters: "cubic-meter", .cubicCentimeters: "cubic-centimeter", .cubicFeet: "cubic-foot",
        .teaspoons: "teaspoon", .tablespoons: "tablespoon", .fluidOunces: "fluid-ounce", .cups: "cup", .pints: "pint",
        .quarts: "quart", .gallons: "gallon", .imperialGallons: "gallon-imperial",
      ])
    case let unit as UnitTemperature:
      return unit.name(in: [.celsius: "celsius", .fahrenheit: "fahrenheit", .kelvin: "kelvin"])
    case let unit as UnitSpeed:
      return unit.name(in: [
        .metersPerSecond: "meter-per-second", .kilometersPerHour: "kilometer-per-hour", .milesPerHour: "mile-per-hour",
        .knots: "knot",
      ])
    case let unit as UnitDuration:
      return unit.name(in: [.hours: "hour", .minutes: "minute", .seconds: "second", .milliseconds: "millisecond"])
    case let unit as UnitArea:
      return unit.name(in: [
        .squareKilometers: "square-kilometer", .squareMeters: "square-meter", .squareCentimeters: "square-centimeter",
        .squareInches: "square-inch", .squareFeet: "square-foot", .squareYards: "square-yard",
        .squareMiles: "square-mile", .acres: "acre", .hectares: "hectare",
      ])
    case let unit as UnitEnergy:
      return unit.name(in: [
        .kilojoules: "kilojoule", .joules: "joule", .kilocalories: "kilocalorie", .calories: "calorie",
        .kilowattHours: "kilowatt-hour",
      ])
    case let unit as UnitPower:
      return unit.name(in: [
        .gigawatts: "gigawatt", .megawatts: "megawatt", .kilowatts: "kilowatt", .watts: "watt",
        .milliwatts: "milliwatt", .horsepower: "horsepower",
      ])
    case let unit as UnitPressure:
      return unit.name(in: [
        .newtonsPerMetersSquared: "pascal", .kilopascals: "kilopascal", .hectopascals: "hectopascal", .bars: "bar",
        .millibars: "millibar", .inchesOfMercury: "inch-ofhg", .millimetersOfMercury: "millimeter-ofhg",
        .poundsForcePerSquareInch: "pound-force-per-square-inch",
      ])
    case let unit as UnitAngle:
      return unit.name(in: [.degrees: "degree", .radians: "radian", .revolutions: "revolution"])
    case let unit as UnitAcceleration:
      return unit.name(in: [.metersPerSecondSquared: "meter-per-square-second", .gravity: "g-force"])
    case let unit as UnitFrequency:
      return unit.name(in: [.gigahertz: "gigahertz", .megahertz: "megahertz", .kilohertz: "kilohertz", .hertz: "hertz"])
    case let unit as UnitFuelEfficiency:
      return unit.name(in: [
        .litersPer100Kilometers: "liter-per-100-kilometer", .milesPerGallon: "mile-per-gallon",
        .milesPerImperialGallon: "mile-per-gallon-imperial",
      ])
    case let unit as UnitInformationStorage:
      return unit.name(in: [
        .bits: "bit", .bytes: "byte", .kilobytes: "kilobyte", .megabytes: "megabyte", .gigabytes: "gigabyte",
        .terabytes: "terabyte",
      ])
    case let unit as UnitElectricCurrent: return unit.name(in: [.amperes: "ampere", .milliamperes: "milliampere"])
    case let unit as UnitElectricPotentialDifference: return unit.name(in: [.volts: "volt"])
    case let unit as UnitIlluminance: return unit.name(in: [.lux: "lux"])
    default: return nil
    }
  }
}

extension Equatable {
  fileprivate func name(in names: KeyValuePairs<Self, String>) -> String? { names.first { $0.key == self }?.value }
}
