/// A control that is on or off.
/// - Support: approximate
public struct Toggle<Label: View>: _Container {
  public var _resolver: AnyView

  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    let configuration = ToggleStyleConfiguration(label: _StylePart(titles: label()), isOn: isOn)
    _resolver = AnyView(Toggle<_StylePart>(configuration).control(.toggle(isOn), label: configuration.label))
  }
}

extension Toggle where Label == _StylePart {
  public init(_ configuration: ToggleStyleConfiguration) {
    _resolver = AnyView(styled(configuration) { _ in SwitchToggleStyle().makeBody(configuration: configuration) })
  }
}

extension Toggle where Label == Text {
  public init(_ title: LocalizedStringKey, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }
  @_disfavoredOverload public init(_ title: some StringProtocol, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(title) }
  }
}

extension Toggle where Label == SwiftUI.Label<Text, Image> {
  public init(_ title: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }
}

extension Toggle {
  /// It is on if all of its sources are, and it sets them all.
  public init<Sources: RandomAccessCollection>(
    sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>, @ViewBuilder label: () -> Label
  ) {
    let allAreOn = Binding(
      get: { sources.allSatisfy { $0[keyPath: isOn].wrappedValue } },
      set: { newValue in
        for source in sources { source[keyPath: isOn].wrappedValue = newValue }
      })
    self.init(isOn: allAreOn, label: label)
  }

  public init<Sources: RandomAccessCollection>(
    _ title: LocalizedStringKey, sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>
  ) where Label == Text { self.init(sources: sources, isOn: isOn) { Text(title) } }

  @_disfavoredOverload
  public init<Sources: RandomAccessCollection>(
    _ title: some StringProtocol, sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>
  ) where Label == Text { self.init(sources: sources, isOn: isOn) { Text(title) } }
}
