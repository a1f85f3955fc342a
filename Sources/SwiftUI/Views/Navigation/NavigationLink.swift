/// A control that opens another page.
///
/// A link is dimmed if it leads nowhere: outside a navigation container, or with a value of nil.
/// - Support: approximate
public struct NavigationLink<Label: View, Destination: View>: _Container {
  public var _resolver: AnyView

  /// The value is also the tag by which a list selects the link's row.
  private init(showing label: Label, value: AnyHashable?) {
    let link = readingEnvironment { environment in
      let links = environment[NavigationPage.Enclosing.self].page?.links
      let selectsRow = environment[ListRowContext.self].isSelectable
      LinkControl(label: label, value: value, leadsAnywhere: value != nil && (links != nil || selectsRow)) {
        if let value, !selectsRow { links?.open(value) }
      }
    }
    _resolver = value.map { AnyView(link.trait(Tag.self, $0)) } ?? AnyView(link)
  }

  /// The destination is made only if it can be shown.
  private init(showing label: Label, isActive given: Binding<Bool>? = nil, to destination: () -> Destination) {
    let page = (given?.wrappedValue == true ? destination() : reachableBySteps(destination)).map { AnyView($0) }
    _resolver = AnyView(
      linking(to: page, isActive: given) { leadsAnywhere, open in
        LinkControl(label: label, value: nil, leadsAnywhere: leadsAnywhere, open: open)
      })
  }

  public func isDetailLink(_ isDetailLink: Bool) -> some View { self }
}

extension NavigationLink {
  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(showing: label(), to: destination)
  }

  @_disfavoredOverload
  public init(destination: Destination, @ViewBuilder label: () -> Label) {
    self.init(showing: label(), to: { destination })
  }

  public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(showing: label(), isActive: isActive, to: destination)
  }

  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
    self.init(showing: label(), isActive: isActive, to: { destination })
  }

  public init<Value: Hashable>(
    tag: Value, selection: Binding<Value?>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
  ) { self.init(showing: label(), isActive: selection.isEqual(to: tag), to: destination) }

  public init<Value: Hashable>(
    destination: Destination, tag: Value, selection: Binding<Value?>, @ViewBuilder label: () -> Label
  ) { self.init(showing: label(), isActive: selection.isEqual(to: tag), to: { destination }) }
}

extension NavigationLink where Label == Text {
  public init(_ title: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
    self.init(showing: Text(title), to: destination)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
    self.init(showing: Text(title), to: destination)
  }

  public init(_ title: LocalizedStringKey, destination: Destination) {
    self.init(showing: Text(title), to: { destination })
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination) {
    self.init(showing: Text(title), to: { destination })
  }

  public init(_ title: LocalizedStringKey, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
    self.init(showing: Text(title), isActive: isActive, to: destination)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
    self.init(showing: Text(title), isActive: isActive, to: destination)
  }

  public init(_ title: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
    self.init(showing: Text(title), isActive: isActive, to: { destination })
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
    self.init(showing: Text(title), isActive: isActive, to: { destination })
  }

  public init<Value: Hashable>(
    _ title: LocalizedStringKey, tag: Value, selection: Binding<Value?>, @ViewBuilder destination: () -> Destination
  ) { self.init(showing: Text(title), isActive: selection.isEqual(to: tag), to: destination) }

  @_disfavoredOverload
  public init<Value: Hashable>(
    _ title: some StringProtocol, tag: Value, selection: Binding<Value?>, @ViewBuilder destination: () -> Destination
  ) { self.init(showing: Text(title), isActive: selection.isEqual(to: tag), to: destination) }

  public init<Value: Hashable>(
    _ title: LocalizedStringKey, destination: Destination, tag: Value, selection: Binding<Value?>
  ) { self.init(showing: Text(title), isActive: selection.isEqual(to: tag), to: { destination }) }

  @_disfavoredOverload
  public init<Value: Hashable>(
    _ title: some StringProtocol, destination: Destination, tag: Value, selection: Binding<Value?>
  ) { self.init(showing: Text(title), isActive: selection.isEqual(to: tag), to: { destination }) }
}

extension NavigationLink where Destination == Never {
  public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label) {
    self.init(showing: label(), value: value)
  }

  public init<Value: Hashable>(_ title: LocalizedStringKey, value: Value?) where Label == Text {
    self.init(showing: Text(title), value: value)
  }

  @_disfavoredOverload
  public init<Value: Hashable>(_ title: some StringProtocol, value: Value?) where Label == Text {
    self.init(showing: Text(title), value: value)
  }
}

extension Binding {
  fileprivate func isEqual<Tag: Hashable>(to tag: Tag) -> Binding<Bool> where Value == Tag? {
    Binding<Bool>(get: { wrappedValue == tag }, set: { wrappedValue = $0 ? tag : nil })
  }
}
