/// What a row's modifiers ask of its list.
struct ListRowOptions {
  struct Separator {
    var isHidden = false
    var tint: Color?

    /// One line where two meet. Either can hide it, and this one's tint comes first.
    func merged(over other: Separator) -> Separator {
      Separator(isHidden: isHidden || other.isHidden, tint: tint ?? other.tint)
    }
  }

  /// Each modifier carries its change on a node of its own.
  enum Change: TraitKey {
    typealias Value = @MainActor (inout ListRowOptions) -> Void
  }

  var background: AnyView?
  var insets: EdgeInsets?
  var top = Separator()
  var bottom = Separator()
  var sectionTop = Separator()
  var sectionBottom = Separator()
  var sectionSpacing: ListSectionSpacing?
  var badge: Text?
  /// The actions of the row's `ForEach`, which take offsets in its data.
  var onDelete: ((IndexSet) -> Void)?
  var onMove: ((IndexSet, Int) -> Void)?
  var forbidsDelete = false
  var forbidsMove = false

  var canBeDeleted: Bool { onDelete != nil && !forbidsDelete }
  var canBeMoved: Bool { onMove != nil && !forbidsMove }

  /// The innermost modifier wins, so that a row can differ from its section.
  @MainActor init(of node: Node) {
    for current in sequence(first: node, next: \.primary) {
      current.carried(Change.self)?(&self)
    }
  }
}

extension View {
  func rowOption(_ change: @escaping ListRowOptions.Change.Value) -> Resolver {
    trait(ListRowOptions.Change.self, change)
  }
}
