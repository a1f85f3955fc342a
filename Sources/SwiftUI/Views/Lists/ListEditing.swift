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
    let isEditing = mode?.wrappedValue.isEditing == true
    EditButtonBody(isEditing: isEditing) { toggleEditing() }
  }

  private func toggleEditing() {
    guard let mode else { return }
    mode.wrappedValue = mode.wrappedValue.isEditing ? .inactive : .active
  }
}

/// - Support: approximate
public struct EditActions<Data>: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  public static var move: Self { Self(rawValue: 1 << 0) }
  public static var delete: Self { Self(rawValue: 1 << 1) }
  public static var all: Self { [.move, .delete] }
}

/// Rows that show a delete button or a grip while their list is edited.
public struct _EditableRow<Content: View>: View {
  let content: Content
  var onDelete: ((IndexSet) -> Void)?
  var onMove: ((IndexSet, Int) -> Void)?

  public var body: some View {
    content.rowOption { options in
      if let onDelete { options.onDelete = onDelete }
      if let onMove { options.onMove = onMove }
    }
  }
}

extension _EditableRow: DynamicViewContent where Content: DynamicViewContent {
  public var data: Content.Data { content.data }
}

extension DynamicViewContent {
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
    _EditableRow(content: self, onDelete: action)
  }

  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
    _EditableRow(content: self, onMove: action)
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
    let onDelete = editActions.contains(.delete) ? data.deleteElements : nil
    let onMove = editActions.contains(.move) ? data.moveElements : nil
    self.init(
      data: data, content: { _EditableRow(content: content($0), onDelete: onDelete, onMove: onMove) },
      identify: { $0.wrappedValue[keyPath: id] })
  }

  @MainActor @preconcurrency public init<Items: MutableCollection & RandomAccessCollection, Row: View>(
    _ data: Binding<Items>, editActions: EditActions<Items>,
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Row
  ) where Data == Binding<Items>, Content == _EditableRow<Row>, Items.Element: Identifiable, ID == Items.Element.ID {
    self.init(data, id: \.id, editActions: editActions, content: content)
  }
}

extension Binding where Value: MutableCollection {
  /// A collection of a fixed length stays as it is.
  fileprivate func deleteElements(at offsets: IndexSet) {
    guard var elements = wrappedValue as? any MutableCollection & RangeReplaceableCollection else { return }
    elements.remove(atOffsets: offsets)
    if let remaining = elements as? Value { wrappedValue = remaining }
  }

  fileprivate func moveElements(from offsets: IndexSet, to destination: Int) {
    wrappedValue.move(fromOffsets: offsets, toOffset: destination)
  }
}
