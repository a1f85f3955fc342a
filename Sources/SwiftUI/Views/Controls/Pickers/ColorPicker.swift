/// A well that shows a colour inside a ring of hues.
/// - Support: approximate
public struct ColorPicker<Label: View>: View {
  private let color: Color
  private let label: Label

  public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
    color = selection.wrappedValue
    self.label = label()
  }

  public var body: some View {
    let hues = AngularGradient(colors: [.red, .purple, .blue, .cyan, .green, .yellow, .orange, .red], center: .center)
    ControlRow(label: _StylePart(titles: label), stacksWhenLarge: false) {
      Circle().strokeBorder(hues, lineWidth: 3).overlay { Circle().fill(color).padding(5) }
        .frame(width: 28, height: 28).dimmedWhenDisabled()
    }
    .control()
  }
}

extension ColorPicker where Label == Text {
  public init(_ title: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
    self.init(selection: selection) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
    self.init(selection: selection) { Text(title) }
  }
}
