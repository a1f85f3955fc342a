/// What the share sheet would show.
/// - Support: inert
public struct SharePreview {
  public init(_ title: LocalizedStringKey, image: Any? = nil, icon: Any? = nil) {}

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: Any? = nil, icon: Any? = nil) {}

  public init(_ title: Text, image: Any? = nil, icon: Any? = nil) {}
}

/// A button that opens the share sheet.
/// - Support: approximate
public struct ShareLink<Label: View>: View {
  private let items: any Collection
  private let label: Label

  private init(sharing items: any Collection, label: Label) {
    self.items = items
    self.label = label
  }

  public init<Item>(
    item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil,
    @ViewBuilder label: () -> Label
  ) { self.init(sharing: [item], label: label()) }

  public init<Items: RandomAccessCollection>(
    items: Items, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label
  ) { self.init(sharing: items, label: label()) }

  public init<Items: RandomAccessCollection>(
    items: Items, subject: Text? = nil, message: Text? = nil, preview: (Items.Element) -> SharePreview,
    @ViewBuilder label: () -> Label
  ) { self.init(sharing: items, label: label()) }

  public var body: some View { Button(input: .share(items: items), label: label) {} }
}

extension ShareLink where Label == SwiftUI.Label<Text, Image> {
  private init(_ title: Text, sharing items: any Collection) {
    // The default title is the system's word, which no table of the app's has to translate.
    let title = title == Text("Share…") ? Text(._system("Share…")) : title
    self.init(sharing: items, label: Label(title, Image(systemName: "square.and.arrow.up")))
  }

  public init<Item>(
    _ title: Text = Text("Share…"), item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil
  ) { self.init(title, sharing: [item]) }

  public init<Items: RandomAccessCollection>(
    _ title: Text = Text("Share…"), items: Items, subject: Text? = nil, message: Text? = nil,
    preview: ((Items.Element) -> SharePreview)? = nil
  ) { self.init(title, sharing: items) }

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
  ) { self.init(Text(title), sharing: items) }

  @_disfavoredOverload
  public init<Items: RandomAccessCollection>(
    _ title: some StringProtocol, items: Items, subject: Text? = nil, message: Text? = nil,
    preview: ((Items.Element) -> SharePreview)? = nil
  ) { self.init(Text(title), sharing: items) }
}
