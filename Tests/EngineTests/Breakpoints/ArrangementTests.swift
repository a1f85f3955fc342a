import Testing

@testable import Proofsheet

@MainActor struct ArrangementTests {
  private let row = Choice.formation(.row)
  private let column = Choice.formation(.column)

  private func arrangement(_ choices: Choice...) -> Arrangement {
    Arrangement(terms: choices.enumerated().map { Arrangement.Term(fork: $0, choices: [$1]) })
  }

  @Test func choicesPastTheThirdAreOnlyCounted() {
    #expect(arrangement(row, column, row, row, column).words == "row + column + row + 2 more")
  }

  @Test func aDifferenceKeepsOnlyWhatChangedWhereThatIsClear() {
    let details = Choice.Subject.titled(Excerpt("Details"))
    #expect(
      arrangement(row, .present(details)).difference(from: arrangement(row, .absent(details))).words == "with “Details”"
    )
    #expect(arrangement(row, .present(details)).difference(from: arrangement(column, .present(details))).words == "row")
    #expect(arrangement(row, column).difference(from: arrangement(row, row)).words == "row + column")
  }

  @Test(arguments: [ColorScheme.light, .dark])
  func eightArrangementsHaveEightColoursAndTheEndsKeepTheirs(theme: ColorScheme) {
    var environment = EnvironmentValues()
    environment.colorScheme = theme
    func colors(count: Int) -> [UInt32] {
      let all = (1...count).map { arrangement(.formation(.columns($0))) }
      return all.map { Palette(all).swatch(for: $0).bar.rgba(in: environment).pixel }
    }
    let eight = colors(count: 8)
    #expect(Set(eight).count == 8)
    #expect(colors(count: 2) == [eight[0], eight[7]])
  }
}
