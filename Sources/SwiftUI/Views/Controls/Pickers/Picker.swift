/// A control for one of several tagged options.
/// - Support: approximate
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  private let label: _StylePart
  private let selection: Binding<SelectionValue>
  private let content: AnyView

  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    self.label = _StylePart(titles: label)
    self.selection = selection
    self.content = AnyView(content())
  }

  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.init(selection: selection, label: label(), content: content)
  }

  public init(
    selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> some View
  ) {
    self.init(selection: selection, label: label(), content: content)
  }

  public var body: some View {
    readingEnvironment { environment in
      let selected = selection.wrappedValue
      let options = PickerOptions(content: content) { Self.value(of: $0) == selected }
      let input = ControlInput.picker(PickerInput(selection: selectedTag, options: options))
      let kind = environment[PickerSettings.self].kind
      let isInList = environment.isControlInList
      switch kind {
      case .segmented:
        SegmentedPicker(options: options).opaqueToSeparator().control(input)
      case .inline where isInList:
        InlinePicker(label: label, options: options).spreadControl(input)
      case .wheel, .inline:
        WheelPicker(options: options).opaqueToSeparator().control(input)
      case .navigationLink:
        NavigationLinkPicker(label: label, options: options).control(input)
      case .automatic where isInList, .menu where isInList:
        ControlRow(label: label, stackingName: "Picker") {
          MenuPickerValue(options: options, isQuiet: kind == .automatic)
        }.control(input)
      case .automatic, .menu:
        MenuPickerButton(options: options).control(input)
      }
    }
  }

  private var selectedTag: Binding<AnyHashable> {
    Binding(
      get: { [selection] in AnyHashable(selection.wrappedValue) },
      set: { [selection] tag in
        if let value = Self.value(of: tag) { selection.wrappedValue = value }
      })
  }

  /// Nil for a tag of another type. A plain tag also serves an optional selection.
  private static func value(of tag: AnyHashable) -> SelectionValue? { tag.base as? SelectionValue }
}

extension Picker where Label == Text {
  public init(_ title: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, label: Text(title), content: content)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, label: Text(title), content: content)
  }
}

extension Picker where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ title: LocalizedStringKey, systemImage: String, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) { self.init(selection: selection, label: Label(title, systemImage: systemImage), content: content) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) { self.init(selection: selection, label: Label(title, systemImage: systemImage), content: content) }
}

/// A picker's selection, and what it can be set to.
@MainActor package struct PickerInput {
  /// Setting a tag that does not have the selection's type changes nothing, as on iOS.
  package let selection: Binding<AnyHashable>
  fileprivate let options: PickerOptions

  /// The tags of the options that have one, in order.
  package var tags: [AnyHashable] { options.tags }
}

/// - Support: approximate
extension View {
  public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool) -> some View { self.tag(tag) }
}
