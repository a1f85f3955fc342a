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
      if environment[PresentationContext.self].menu == nil {
        control(options: makeOptions(), in: environment)
      } else {
        MenuOptions(options: makeOptions())
      }
    }
  }

  private func makeOptions(then onSelection: @escaping () -> Void = {}) -> PickerOptions {
    let selected = selection.wrappedValue
    return PickerOptions(content: content, isSelected: { Self.value(of: $0) == selected }) { tag in
      selectedTag.wrappedValue = tag
      onSelection()
    }
  }

  @ViewBuilder private func control(options: PickerOptions, in environment: EnvironmentValues) -> some View {
    let input = ControlInput.picker(PickerInput(selection: selectedTag, options: options))
    let kind = environment[PickerSettings.self].kind
    let isInList = environment.isControlInList
    switch kind {
    case .segmented:
      target(SegmentedPicker(options: options).opaqueToSeparator().control(input), options)
    case .inline where isInList:
      InlinePicker(label: label, options: options).spreadControl(input).firstAsStepTarget(options.target(tap: nil))
        .named(by: label)
    case .wheel, .inline:
      target(WheelPicker(options: options).opaqueToSeparator().control(input), options)
    case .navigationLink:
      linking(to: reachableBySteps { AnyView(pageOfOptions) }) { _, open in
        target(NavigationLinkPicker(label: label, options: options).control(input), options, tap: open)
      }
    case .automatic where isInList, .menu where isInList:
      let row = ControlRow(label: label, stackingName: "Picker") {
        MenuPickerValue(options: options, isQuiet: kind == .automatic)
      }
      openingMenu(of: MenuOptions(options: makeOptions())) { target(row.control(input), options, tap: $0) }
    case .automatic, .menu:
      openingMenu(of: MenuOptions(options: makeOptions())) {
        target(MenuPickerButton(options: options).control(input), options, tap: $0)
      }
    }
  }

  private func target(_ control: some View, _ options: PickerOptions, tap: StepTarget.Action? = nil) -> Resolver {
    control.stepTarget { _ in options.target(tap: tap) }.named(by: label)
  }

  private var pageOfOptions: some View {
    readingEnvironment { environment in
      let options = makeOptions { environment.dismiss() }
      List { InlinePicker(label: label, options: options).labelsHidden() }.navigationBarTitleDisplayMode(.inline)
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
