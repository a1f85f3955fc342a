// Controls whose label has a picture from the asset catalog.

extension Label where Title == Text, Icon == Image {
  public init(_ title: LocalizedStringKey, image name: String) { self.init(Text(title), Image(name)) }
  public init(_ title: LocalizedStringKey, image: ImageResource) { self.init(Text(title), Image(image)) }
  @_disfavoredOverload public init(_ title: some StringProtocol, image name: String) {
    self.init(Text(title), Image(name))
  }
  @_disfavoredOverload public init(_ title: some StringProtocol, image: ImageResource) {
    self.init(Text(title), Image(image))
  }
}

extension Button where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ title: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, image: image) }
  }
}

extension Toggle where Label == SwiftUI.Label<Text, Image> {
  public init(_ title: LocalizedStringKey, image: ImageResource, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, image: image) }
  }
}

extension Menu where Label == SwiftUI.Label<Text, Image> {
  public init(_ title: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Content) {
    self.init(content: content, label: { Label(title, image: image) })
  }
}

extension Picker where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ title: LocalizedStringKey, image: ImageResource, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) { self.init(selection: selection, label: Label(title, image: image), content: content) }
}

extension Tab {
  public init(
    _ title: LocalizedStringKey, image: String, value: TabValue, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) { self.init(value: value, role: role, content: content) { Label(title, image: image) } }
}

extension Tab where TabValue == Never {
  public init(_ title: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content) {
    self.init(role: role, content: content) { Label(title, image: image) }
  }
}
