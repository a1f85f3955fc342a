import Proofsheet
import Testing

/// The words and the regions' units are CLDR's.
@MainActor struct FormatTests {
  private let american = Locale(identifier: "en_US")

  @Test func measurementsTakeTheRegionsUnit() {
    let run = Measurement(value: 5, unit: UnitLength.kilometers)
    #expect(run.formatted(.measurement(width: .abbreviated).locale(american)) == "3.1 mi")
    #expect(run.formatted(.measurement(width: .wide).locale(Locale(identifier: "de_DE"))) == "5 Kilometer")
    let precise = FloatingPointFormatStyle<Double>.number.precision(.fractionLength(2))
    #expect(run.formatted(.measurement(width: .narrow, numberFormatStyle: precise).locale(american)) == "3.11mi")
    let dose = Measurement(value: 250, unit: UnitVolume.milliliters)
    #expect(dose.formatted(.measurement(width: .abbreviated, usage: .asProvided).locale(american)) == "250 mL")
    let warmth = Measurement(value: 20, unit: UnitTemperature.celsius)
    #expect(warmth.formatted(.measurement(usage: .weather, hidesScaleName: true).locale(american)) == "68°")
  }

  @Test func namesAndSpans() throws {
    let name = try PersonNameComponents("Given Middle Family")
    #expect(
      [.short, .medium, .long, .abbreviated].map { name.formatted(.name(style: $0)) } == [
        "Given", "Given Family", "Given Middle Family", "GF",
      ])
    let start = Date(timeIntervalSinceReferenceDate: 0)
    #expect((start..<start + 7_500).formatted(.components(style: .wide).locale(american)) == "2 hours, 5 minutes")
  }

  @Test func englishNounsAgreeWithTheirNumbers() throws {
    let cell = try layOut {
      VStack {
        Text("^[\(3) ticket](inflect: true) left")
        Text("^[\(1) new entries](inflect: true)")
        Text("^[\(2) \("Person")](inflect: true)")
        Text("^[\(0) box of tea is](inflect: true) here")
      }
    }
    #expect(cell.texts == ["3 tickets left", "1 new entry", "2 People", "0 boxes of tea are here"])
  }

  @Test func aColourResolvesInItsEnvironment() {
    var environment = EnvironmentValues()
    environment.colorScheme = .dark
    #expect(Color.primary.resolve(in: environment).red == 1)
    expectClose(CGFloat(Color(white: 0.5).resolve(in: environment).linearRed), 0.214)
  }
}
