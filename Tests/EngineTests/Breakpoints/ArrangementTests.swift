import Testing

@testable import Proofsheet

@MainActor struct ArrangementTests {
  private let row = Choice.formation(.row)
  private let column = Choice.formation(.column)

  private func color(of choices: [Choice], in palette: Palette) -> RGBA {
    palette.swatch(for: Arrangement(choices)).bar.rgba(in: EnvironmentValues())
  }

  @Test func arrangementsAreEqualJustWhenTheirNamesAre() {
    let choices: [[Choice]] = [
      [], [row], [row, column], [column, row], [row, row, row], [row, row, row, row], [row, row, row, column],
      [.container(.row, childCount: 2)], [.candidate(.row, number: 2)], [.branch(.row, number: 2)],
      [.present(.untitled(.row))], [.absent(.untitled(.row))], [.text(Excerpt("row"))],
      [.text(Excerpt("A text that is too long for a caption"))], [.text(Excerpt("A text that is too long to show"))],
    ]
    let arrangements = choices.map { Arrangement($0) }
    for first in arrangements {
      for second in arrangements {
        #expect((first == second) == (first.words == second.words))
      }
    }
  }

  @Test func choicesPastTheThirdAreOnlyCounted() {
    #expect(Arrangement([row, column, row, row, column]).words == "row + column + row + 2 more")
  }

  @Test func rowsAndColumnsKeepTheirColours() {
    let mixed = Palette([[row, column], [row, row], [column, column]].map { Arrangement($0) })
    #expect(color(of: [row, row], in: mixed) == color(of: [row], in: Palette()))
    #expect(color(of: [column, column], in: mixed) == color(of: [column], in: Palette()))
    #expect(![[row], [column]].map { color(of: $0, in: mixed) }.contains(color(of: [row, column], in: mixed)))
  }

  @Test func aTitleIsNotTakenForAChoice() {
    let colors = ["a + row + b", "plain"].map { title in
      let choices = [Choice.present(.titled(Excerpt(title)))]
      return color(of: choices, in: Palette([Arrangement(choices)]))
    }
    #expect(colors[0] == colors[1])
  }
}
