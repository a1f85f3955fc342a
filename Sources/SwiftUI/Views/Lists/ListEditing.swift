/// - Support: approximate
public enum EditMode: Hashable, Sendable {
  case inactive, transient, active

  public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
  public var editMode: Binding<EditMode>? {
    get { self[ListSettings.self].editMode }
    set { self[ListSettings.self].editMode = newValue }
  }
}

/// - Support: approximate
public struct EditButton: View {
  @Environment(\.editMode) private var mode

  public init() {}

  public var body: some View {
    if mode?.wrappedValue.isEditing == true { Button("Done") {}.fontWeight(.semibold) } else { Button("Edit") {} }
  }
}

/// - Support: approximate
public struct EditActions<Data>: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  public static var move: Self { Self(rawValue: 1) }
  public static var delete: Self { Self(rawValue: 2) }
  public static var all: Self { Self(rawValue: 3) }
}

/// Rows that show a delete button or a grip while their list is edited.
public struct _EditableRow<Content: View>: View {
  let content: Content
  var deletes = false
  var moves = false

  public var body: some View {
    content.rowOption { ($0.hasDelete, $0.hasMove) = ($0.hasDelete || deletes, $0.hasMove || moves) }
  }
}

extension _EditableRow: DynamicViewContent where Content: DynamicViewContent {
  public var data: Content.Data { content.data }
}

extension DynamicViewContent {
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
    _EditableRow(content: self, deletes: action != nil)
  }

  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
    _EditableRow(content: self, moves: action != nil)
  }
}

/// - Support: approximate
extension View {
  public func deleteDisabled(_ isDisabled: Bool) -> some View { rowOption { $0.forbidsDelete = isDisabled } }
  public func moveDisabled(_ isDisabled: Bool) -> some View { rowOption { $0.forbidsMove = isDisabled } }
}

extension ForEach {
  @MainActor @preconcurrency public init<Items: MutableCollection & RandomAccessCollection, Row: View>(
    _ data: Binding<Items>, id: KeyPath<Items.Element, ID>, editActions: EditActions<Items>,
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Row
  ) where Data == Binding<Items>, Content == _EditableRow<Row> {
    let deletes = editActions.contains(.delete)
    let moves = editActions.contains(.move)
    self.init(
      data: data, content: { _EditableRow(content: content($0), deletes: deletes, moves: moves) },
      identify: { $0.wrappedValue[keyPath: id] })
  }

  @MainActor @preconcurrency public init<Items: MutableCollection & RandomAccessCollection, Row: View>(
    _ data: Binding<Items>, editActions: EditActions<Items>,
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Row
  ) where Data == Binding<Items>, Content == _EditableRow<Row>, Items.Element: Identifiable, ID == Items.Element.ID {
    self.init(data, id: \.id, editActions: editActions, content: content)
  }
}
