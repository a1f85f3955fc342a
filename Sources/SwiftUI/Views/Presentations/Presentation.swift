/// A sheet, an alert or the like that a view can show. That view's node carries it, whether it is presented or not.
struct Presentation: TraitKey {
  typealias Value = Presentation

  /// The raw value is the modifier's name.
  enum Kind: String {
    case sheet, fullScreenCover, popover, inspector, fileImporter, alert, actionSheet, confirmationDialog, menu

    var endsOnTapOutside: Bool { [.popover, .actionSheet, .confirmationDialog, .menu].contains(self) }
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
  var message: AnyView?
  var onDismiss: (() -> Void)?
  /// A sheet's view, a dialog's actions or a menu's items. It returns nil while there is no item to present.
  var content: (@MainActor () -> AnyView?)?
  /// The edge of the presenting view at which a popover is asked to stand.
  var arrowEdge: Edge?
  var fileImport: FileImport?
  /// Where it was written. It is set only while it is presented.
  var context: _ViewContext?

  func dismiss() { isPresented.wrappedValue = false }
}

extension Presentation {
  init<Item>(kind: Kind, item: Binding<Item?>) { self.init(kind: kind, isPresented: item.isPresent()) }
}

extension Binding {
  /// False clears the value, and true changes nothing.
  func isPresent<Wrapped>() -> Binding<Bool> where Value == Wrapped? {
    Binding<Bool>(
      get: { wrappedValue != nil },
      set: { isPresent in
        if !isPresent { wrappedValue = nil }
      })
  }
}

extension View {
  func presenting(_ presentation: Presentation) -> Resolver {
    let isPresented = presentation.isPresented.wrappedValue
    let carrier = Resolver { context, list in
      let start = list.nodes.count
      var carried = presentation
      if isPresented, presentation.kind == .fileImporter {
        context.warn("'.fileImporter' is presented, but the system's file browser is not drawn.")
      } else if isPresented {
        carried.context = context.secondary
        context.session.note(.presentations)
      }
      trait(Presentation.self, carried)._resolve(in: context, into: &list)
      guard isPresented, list.nodes.count == start else { return }
      context.warn("'.\(presentation.kind.rawValue)' is on a view with no content, so it is not presented.")
    }
    guard let onDismiss = presentation.onDismiss else { return carrier }
    return carrier.observingChanges(initially: false, of: { _ in isPresented }) { _, isPresented in
      if !isPresented { onDismiss() }
    }
  }
}

extension Node {
  /// The outermost node that presents something. As on iOS, only one can at a time.
  @MainActor var firstPresenter: Node? {
    var found: Node?
    forEachAlive { node, _ in
      if found == nil, node.carried(Presentation.self)?.context != nil { found = node }
    }
    return found
  }
}
