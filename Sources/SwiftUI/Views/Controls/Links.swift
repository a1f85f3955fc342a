/// A button that opens an address.
/// - Support: approximate
public struct Link<Label: View>: View {
  private let label: Label

  public init(destination: URL, @ViewBuilder label: () -> Label) { self.label = label() }
  public var body: some View { Button(action: {}, label: { label }) }
}

extension Link where Label == Text {
  public init(_ title: LocalizedStringKey, destination: URL) { self.init(destination: destination) { Text(title) } }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: URL) { self.init(destination: destination) { Text(title) } }
}

/// What the share sheet would show.
/// - Support: approximate
public struct SharePreview {
  public init(_ title: LocalizedStringKey, image: Any? = nil, icon: Any? = nil) {}

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: Any? = nil, icon: Any? = nil) {}

  public init(_ title: Text, image: Any? = nil, icon: Any? = nil) {}
}

/// A button that opens the share sheet.
/// - Support: approximate
public struct ShareLink<Label: View>: View {
  private let label: Label

  public init<Item>(
    item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil,
    @ViewBuilder label: () -> Label
  ) { self.label = label() }

  public init<Items: RandomAccessCollection>(
    items: Items, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label
  ) { self.label = label() }

  public init<Items: RandomAccessCollection>(
    items: Items, subject: Text? = nil, message: Text? = nil, preview: (Items.Element) -> SharePreview,
    @ViewBuilder label: () -> Label
  ) { self.label = label() }

  public var body: some View { Button(action: {}, label: { label }) }
}

extension ShareLink where Label == SwiftUI.Label<Text, Image> {
  public init<Item>(
    _ title: Text = Text("Share…"), item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil
  ) {
    label = Label(title, Image(systemName: "square.and.arrow.up"))
  }

  public init<Items: RandomAccessCollection>(
    _ title: Text = Text("Share…"), items: Items, subject: Text? = nil, message: Text? = nil,
    preview: ((Items.Element) -> SharePreview)? = nil
  ) { self.init(title, item: items) }

  public init<Item>(
    _ title: LocalizedStringKey, item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil
  ) { self.init(Text(title), item: item) }

  @_disfavoredOverload
  public init<Item>(
    _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil
  ) { self.init(Text(title), item: item) }

  public init<Items: RandomAccessCollection>(
    _ title: LocalizedStringKey, items: Items, subject: Text? = nil, message: Text? = nil,
    preview: ((Items.Element) -> SharePreview)? = nil
  ) { self.init(Text(title), item: items) }

  @_disfavoredOverload
  public init<Items: RandomAccessCollection>(
    _ title: some StringProtocol, items: Items, subject: Text? = nil, message: Text? = nil,
    preview: ((Items.Element) -> SharePreview)? = nil
  ) { self.init(Text(title), item: items) }
}

/// The system's button for pasting.
/// - Support: approximate
public struct PasteButton: View {
  public init<Payload>(payloadType: Payload.Type, onPaste: @escaping ([Payload]) -> Void) {}

  public var body: some View { Button("Paste", systemImage: "doc.on.clipboard") {}.buttonStyle(.borderedProminent) }
}
