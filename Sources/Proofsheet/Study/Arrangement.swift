/// How a view is arranged: what a layout chose at the forks that tell the view's layouts apart.
///
/// Two arrangements of one view are equal just when they have the same name. That is what gives each one colour.
struct Arrangement: Hashable, Sendable {
  /// What was chosen at one fork.
  struct Term: Hashable, Sendable {
    /// The fork's place among the view's.
    let fork: Int
    /// Tells the fork from others, where there are several and the choice does not.
    var subject: Excerpt?
    /// More than one where the rows of a ForEach chose differently.
    let choices: [Choice]

    var namesItsView: Bool { subject != nil || choices.allSatisfy(\.namesItsView) }
  }

  /// From the top of the view down. Empty for a view with no forks.
  var terms: [Term]
  /// Tells it from others whose terms read the same, from 2.
  var number: Int?

  /// Only the terms that another arrangement lacks, if there are any and a reader could tell which they are.
  func difference(from other: Arrangement) -> Arrangement {
    let own = terms.filter { !other.terms.contains($0) }
    let isAmbiguous = terms.count { !$0.namesItsView } > 1 && !own.allSatisfy(\.namesItsView)
    return own.isEmpty || own == terms || isAmbiguous ? self : Arrangement(terms: own)
  }
}
