/// A control for one of several tagged options.
/// - Support: approximate
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  private let label: _StylePart
  private let options: PickerOptions

  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    let selected = selection.wrappedValue
    self.label = _StylePart(titles: label)
    // The cast also matches a plain tag with an optional selection.
    options = PickerOptions(content: AnyView(content())) { ($0.base as? SelectionValue) == selected }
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
      let isInList = environment[ListRowContext.self].isInList
      switch environment[PickerSettings.self].kind {
      case .segmented: SegmentedPicker(options: options).control()
      case .inline where isInList: InlinePicker(label: label, options: options)
      case .wheel, .inline: WheelPicker(options: options).control()
      case .navigationLink:
        HStack {
          ControlRow(label: label) { options.selected.foregroundStyle(SystemColor.secondaryLabel) }
          if isInList { RowChevron().foregroundStyle(SystemColor.tertiaryLabel) }
        }
        .control()
      case .automatic where isInList:
        ControlRow(label: label) { menu(in: TintShapeStyle(fallback: SystemColor.secondaryLabel)) }.control()
      case .menu where isInList: ControlRow(label: label) { menu(in: .tint) }.control()
      case .automatic, .menu: menu(in: .tint).padding(.horizontal, 12).padding(.vertical, 7).control()
      }
    }
  }

  private func menu(in style: some ShapeStyle) -> some View {
    readingEnvironment { environment in
      HStack(spacing: 4) {
        options.selected.font(.body).lineLimit(environment[ListRowContext.self].isInList ? nil : 1)
        Image(systemName: "chevron.up.chevron.down").font(.footnote.weight(.medium))
      }
      .foregroundStyle(environment.isEnabled ? AnyShapeStyle(style) : AnyShapeStyle(SystemColor.tertiaryLabel))
    }
  }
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

/// A picker's content, and which of it is chosen.
@MainActor struct PickerOptions {
  let content: AnyView
  let isSelected: (AnyHashable) -> Bool

  /// `arrange` gets the options and the index of the chosen one. They have the look that is set around the result.
  func arranged(@ViewBuilder _ arrange: @escaping @MainActor ([Resolver], Int?) -> some View) -> Resolver {
    Resolver { context, list in
      var inner = context.entering(.slot(0)).inside(axis: .horizontal)
      inner.collectsTags = true
      inner.environment[ListRowContext.self].isInList = false
      let nodes = inner.nodes(of: content).filter { ($0[SectionMembership.self]?.role ?? .row) == .row }
      let index = nodes.firstIndex { $0[Tag.self].map(isSelected) ?? false }
      arrange(nodes.map { Resolver([$0]) }, index)._resolve(in: context.entering(.slot(1)), into: &list)
    }
  }

  /// iOS falls back on the first option if no tag matches.
  var selected: Resolver { arranged { views, index in if !views.isEmpty { views[index ?? 0] } } }
}

/// - Support: approximate
extension View {
  public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool) -> some View { self.tag(tag) }
}
