/// A sheet, an alert or the like that a view can show. That view's node carries it, whether it is presented or not.
///
/// Nothing here is evaluated or drawn. Where Apple's signature has a closure that does not escape, as an alert's actions
/// are, that closure cannot be kept.
struct Presentation: TraitKey {
  typealias Value = Presentation

  /// The raw value is the modifier's name.
  enum Kind: String {
    case sheet, fullScreenCover, popover, inspector, fileImporter, alert, actionSheet, confirmationDialog
  }

  struct FileImport {
    let allowedTypes: [UTType]
    let allowsSeveral: Bool
    let onCompletion: (Result<[URL], any Error>) -> Void
    var onCancellation: (() -> Void)?
  }

  let kind: Kind
  /// For the presentation of an item, false clears the item and true changes nothing.
  let isPresented: Binding<Bool>
  var title: Text?
  var onDismiss: (() -> Void)?
  /// It returns nil while there is no item to present.
  var content: (@MainActor () -> AnyView?)?
  var fileImport: FileImport?
}

extension Presentation {
  init<Item>(kind: Kind, item: Binding<Item?>) {
    let isPresented = Binding(
      get: { item.wrappedValue != nil },
      set: { isPresented in
        if !isPresented { item.wrappedValue = nil }
      })
    self.init(kind: kind, isPresented: isPresented)
  }
}

extension View {
  /// A picture that lacks what is presented says so.
  func presenting(_ presentation: Presentation) -> Resolver {
    let isPresented = presentation.isPresented.wrappedValue
    let name = presentation.kind.rawValue
    return trait(Presentation.self, presentation).changingContext { context in
      guard isPresented else { return }
      context.warn("'.\(name)' is presented, but is not drawn. Give its content a preview of its own.")
    }
  }
}
