/// - Support: inert
extension View {
  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    presenting(Presentation(kind: .alert, isPresented: isPresented))
  }

  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    presenting(Presentation(kind: .alert, item: item))
  }

  public func alert(_ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View) -> some View {
    presenting(Presentation(kind: .alert, isPresented: isPresented, title: title))
  }

  public func alert(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: title)) }

  public func alert(_ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View)
    -> some View
  { presenting(Presentation(kind: .alert, isPresented: isPresented, title: Text(title))) }

  public func alert(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: Text(title))) }

  @_disfavoredOverload public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: Text(title))) }

  @_disfavoredOverload public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: Text(title))) }

  public func alert<Data>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: Data?, @ViewBuilder actions: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: title)) }

  public func alert<Data>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: Data?, @ViewBuilder actions: (Data) -> some View,
    @ViewBuilder message: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: title)) }

  public func alert<Data>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: Text(title))) }

  public func alert<Data>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: Text(title))) }

  @_disfavoredOverload public func alert<Data>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: Text(title))) }

  @_disfavoredOverload public func alert<Data>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented, title: Text(title))) }

  public func alert<Failure: LocalizedError>(
    isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: () -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented)) }

  public func alert<Failure: LocalizedError>(
    isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: (Failure) -> some View,
    @ViewBuilder message: (Failure) -> some View
  ) -> some View { presenting(Presentation(kind: .alert, isPresented: isPresented)) }
}
