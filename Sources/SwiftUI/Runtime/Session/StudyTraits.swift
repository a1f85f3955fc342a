/// Marks where one of Apple's views rearranges what the user gave it, as a split view does. The user chose that view, so
/// this counts as an arrangement, unlike the rest of what a look does.
package struct StockArrangement: TraitKey {
  package typealias Value = StockArrangement

  package enum Form {
    case row, column
    case columns(Int)
  }

  /// The view's name in the source.
  package let name: String
  package let form: Form
}

extension View {
  func stockArrangement(_ form: StockArrangement.Form, of name: String) -> Resolver {
    trait(StockArrangement.self, StockArrangement(name: name, form: form)).writtenHere()
  }
}

/// Marks a list or a tab view, with its name in the source.
package enum ScreenPart: TraitKey {
  package typealias Value = String
}

extension Node {
  /// Whether this is or holds navigation, tabs, a list or something that is presented.
  @MainActor package var holdsScreenPart: Bool {
    if carried(ScreenPart.self) != nil || carried(NavigationPage.self) != nil { return true }
    return placed.contains { $0.holdsScreenPart }
  }

  /// Whether this root presents a sheet, an alert or the like.
  package var isPresenting: Bool { self is WindowNode }
}
