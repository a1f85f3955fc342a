/// A control that opens another page. A picture shows only its label, so the destination is never built.
///
/// A link is dimmed if it leads nowhere: outside a navigation container, or with a value of nil.
/// - Support: approximate
public struct NavigationLink<Label: View, Destination: View>: _Container {
  public var _resolver: AnyView

  /// The tag is the link's value, by which a list selects its row.
  private init(showing label: Label, tag: AnyHashable? = nil, hasTarget: Bool = true, isActive: Bool = false) {
    let link = readingEnvironment { environment in
      let row = environment[ListRowContext.self]
      let isOnPage = environment[NavigationPage.Enclosing.self].page != nil
      let selectsRow = row.isSelectable && tag != nil
      let leadsAnywhere = hasTarget && (isOnPage || selectsRow)
      if row.isInList {
        let disabledOpacity = environment.look.containers.lists.disclosure.disabledOpacity
        let isEnabled = environment.isEnabled && leadsAnywhere
        DisclosureRow(content: label).control(.navigate(tag)).opacity(isEnabled ? 1 : disabledOpacity)
      } else {
        Button(input: .navigate(tag), label: label) {}.disabled(!leadsAnywhere)
      }
    }
    let reported = isActive ? link.hidingPage(if: true) : link
    _resolver = tag.map { AnyView(reported.trait(Tag.self, $0)) } ?? AnyView(reported)
  }

  public func isDetailLink(_ isDetailLink: Bool) -> some View { self }
}

extension NavigationLink {
  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(showing: label())
  }

  @_disfavoredOverload
  public init(destination: Destination, @ViewBuilder label: () -> Label) { self.init(showing: label()) }

  public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(showing: label(), isActive: isActive.wrappedValue)
  }

  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
    self.init(showing: label(), isActive: isActive.wrappedValue)
  }

  public init<Value: Hashable>(
    tag: Value, selection: Binding<Value?>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
  ) { self.init(showing: label(), isActive: selection.wrappedValue == tag) }

  public init<Value: Hashable>(
    destination: Destination, tag: Value, selection: Binding<Value?>, @ViewBuilder label: () -> Label
  ) { self.init(showing: label(), isActive: selection.wrappedValue == tag) }
}

extension NavigationLink where Label == Text {
  public init(_ title: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
    self.init(showing: Text(title))
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
    self.init(showing: Text(title))
  }

  public init(_ title: LocalizedStringKey, destination: Destination) { self.init(showing: Text(title)) }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination) { self.init(showing: Text(title)) }

  public init(_ title: LocalizedStringKey, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
    self.init(showing: Text(title), isActive: isActive.wrappedValue)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
    self.init(showing: Text(title), isActive: isActive.wrappedValue)
  }

  public init(_ title: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
    self.init(showing: Text(title), isActive: isActive.wrappedValue)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
    self.init(showing: Text(title), isActive: isActive.wrappedValue)
  }

  public init<Value: Hashable>(
    _ title: LocalizedStringKey, tag: Value, selection: Binding<Value?>, @ViewBuilder destination: () -> Destination
  ) { self.init(showing: Text(title), isActive: selection.wrappedValue == tag) }

  @_disfavoredOverload
  public init<Value: Hashable>(
    _ title: some StringProtocol, tag: Value, selection: Binding<Value?>, @ViewBuilder destination: () -> Destination
  ) { self.init(showing: Text(title), isActive: selection.wrappedValue == tag) }

  public init<Value: Hashable>(
    _ title: LocalizedStringKey, destination: Destination, tag: Value, selection: Binding<Value?>
  ) { self.init(showing: Text(title), isActive: selection.wrappedValue == tag) }

  @_disfavoredOverload
  public init<Value: Hashable>(
    _ title: some StringProtocol, destination: Destination, tag: Value, selection: Binding<Value?>
  ) { self.init(showing: Text(title), isActive: selection.wrappedValue == tag) }
}

extension NavigationLink where Destination == Never {
  public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label) {
    self.init(showing: label(), tag: value, hasTarget: value != nil)
  }

  public init<Value: Hashable>(_ title: LocalizedStringKey, value: Value?) where Label == Text {
    self.init(showing: Text(title), tag: value, hasTarget: value != nil)
  }

  @_disfavoredOverload
  public init<Value: Hashable>(_ title: some StringProtocol, value: Value?) where Label == Text {
    self.init(showing: Text(title), tag: value, hasTarget: value != nil)
  }
}
