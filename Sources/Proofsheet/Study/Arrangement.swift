/// How a view is arranged: the choices that a layout made at the view's forks.
///
/// It holds what a reader is told and no more, so two arrangements are equal just when they have the same name. That
/// is what gives them one colour, and one cell on a sheet.
struct Arrangement: Hashable, Sendable {
  /// The choices that differ across a breakpoint. The two sides are equal if no named choice does.
  struct Change: Hashable, Sendable {
    let before: Arrangement
    let after: Arrangement

    init(from old: Choices, to new: Choices, at forks: [Fork]) {
      let changed = forks.filter { old[$0] != new[$0] }
      before = Arrangement(old, at: changed)
      after = Arrangement(new, at: changed)
    }
  }

  private static let mostNamedChoices = 3

  /// The first few choices, in the forks' order. Empty for a view with no forks.
  let choices: [Choice]
  /// How many more there are.
  let unnamedCount: Int

  init(_ all: [Choice]) {
    choices = Array(all.prefix(Self.mostNamedChoices))
    unnamedCount = all.count - choices.count
  }

  init(_ choices: Choices, at forks: [Fork]) {
    self.init(choices.distinct(at: forks).map(\.choice))
  }

  /// Whether there are choices, and all are known to be this one.
  func consists(of choice: Choice) -> Bool {
    unnamedCount == 0 && Set(choices) == [choice]
  }
}
