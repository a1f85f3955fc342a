/// Rows with a header and a footer.
/// - Support: exact
public struct Section<Parent, Content, Footer> {
  let header: Parent
  let content: Content
  let footer: Footer
  var isExpanded = true
}

/// Which section a row belongs to, and as what.
struct SectionMembership: TraitKey {
  enum Role {
    case header, row, footer
  }

  typealias Value = Self

  let section: StableHash
  let role: Role
}

/// How the enclosing container wants headers and footers to look.
struct SectionStyle: EnvironmentGroup {
  var decorate: @MainActor (AnyView, SectionMembership.Role) -> AnyView = { view, _ in view }
}

extension Section: View, _PrimitiveView where Parent: View, Content: View, Footer: View {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer)
  {
    self.init(header: header(), content: content(), footer: footer())
  }

  public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: header, content: content(), footer: footer)
  }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let section = context.identity.position
    let style = context.environment[SectionStyle.self]
    func member(_ view: some View, as role: SectionMembership.Role) -> Resolver {
      view.trait(SectionMembership.self, SectionMembership(section: section, role: role))
    }
    func edge(_ view: some View, as role: SectionMembership.Role) -> Resolver {
      let decorated = style.decorate(AnyView(view), role)
      return member(decorated, as: role).trait(LazyGridAlgorithm.SpansLine.self, true)
    }
    edge(header, as: .header)._resolve(in: context.entering(.slot(0)), into: &list)
    guard isExpanded else { return }
    member(content, as: .row)._resolve(in: context.entering(.slot(1)), into: &list)
    edge(footer, as: .footer)._resolve(in: context.entering(.slot(2)), into: &list)
  }
}

extension Section where Parent: View, Content: View, Footer == EmptyView {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    self.init(header: header(), content: content(), footer: EmptyView())
  }

  public init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
    self.init(header: header(), content: content(), footer: EmptyView(), isExpanded: isExpanded.wrappedValue)
  }

  public init(header: Parent, @ViewBuilder content: () -> Content) {
    self.init(header: header, content: content(), footer: EmptyView())
  }
}

extension Section where Parent == EmptyView, Content: View, Footer: View {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
    self.init(header: EmptyView(), content: content(), footer: footer())
  }

  public init(footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), content: content(), footer: footer)
  }
}

extension Section where Parent == EmptyView, Content: View, Footer == EmptyView {
  public init(@ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), content: content(), footer: EmptyView())
  }
}

extension Section where Parent == Text, Content: View, Footer == EmptyView {
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content)
  }

  public init(_ title: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content(), footer: EmptyView(), isExpanded: isExpanded.wrappedValue)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content(), footer: EmptyView(), isExpanded: isExpanded.wrappedValue)
  }
}
