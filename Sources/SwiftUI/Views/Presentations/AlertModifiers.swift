/// - Support: approximate
extension View {
  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    presenting(.alert, isPresented: isPresented, of: isPresented.wrappedValue ? content() : nil)
  }

  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    presenting(.alert, isPresented: item.isPresent(), of: item.wrappedValue.map(content))
  }

  public func alert(_ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View) -> some View {
    presenting(.alert, title, isPresented: isPresented, actions: actions, message: { EmptyView() })
  }

  public func alert(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View
  ) -> some View { presenting(.alert, title, isPresented: isPresented, actions: actions, message: message) }

  public func alert(_ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View)
    -> some View
  { presenting(.alert, Text(title), isPresented: isPresented, actions: actions, message: { EmptyView() }) }

  public func alert(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View
  ) -> some View { presenting(.alert, Text(title), isPresented: isPresented, actions: actions, message: message) }

  @_disfavoredOverload public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View
  ) -> some View {
    presenting(.alert, Text(title), isPresented: isPresented, actions: actions, message: { EmptyView() })
  }

  @_disfavoredOverload public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View
  ) -> some View { presenting(.alert, Text(title), isPresented: isPresented, actions: actions, message: message) }

  public func alert<Data>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: Data?, @ViewBuilder actions: (Data) -> some View
  ) -> some View {
    presenting(.alert, title, isPresented: isPresented, actions: { data.map(actions) }, message: { EmptyView() })
  }

  public func alert<Data>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: Data?, @ViewBuilder actions: (Data) -> some View,
    @ViewBuilder message: (Data) -> some View
  ) -> some View {
    presenting(.alert, title, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  public func alert<Data>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View
  ) -> some View {
    presenting(.alert, Text(title), isPresented: isPresented, actions: { data.map(actions) }, message: { EmptyView() })
  }

  public func alert<Data>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View {
    presenting(
      .alert, Text(title), isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  @_disfavoredOverload public func alert<Data>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View
  ) -> some View {
    presenting(.alert, Text(title), isPresented: isPresented, actions: { data.map(actions) }, message: { EmptyView() })
  }

  @_disfavoredOverload public func alert<Data>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View {
    presenting(
      .alert, Text(title), isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  public func alert<Failure: LocalizedError>(
    isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: () -> some View
  ) -> some View {
    presenting(
      .alert, Text(verbatim: error?.errorDescription ?? ""), isPresented: isPresented, actions: actions,
      message: { EmptyView() })
  }

  public func alert<Failure: LocalizedError>(
    isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: (Failure) -> some View,
    @ViewBuilder message: (Failure) -> some View
  ) -> some View {
    presenting(
      .alert, Text(verbatim: error?.errorDescription ?? ""), isPresented: isPresented, actions: { error.map(actions) },
      message: { error.map(message) })
  }
}
