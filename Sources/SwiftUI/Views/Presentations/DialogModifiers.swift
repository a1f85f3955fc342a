/// - Support: approximate
extension View {
  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    presenting(.actionSheet, isPresented: isPresented, of: isPresented.wrappedValue ? content().parts : nil)
  }

  public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
    presenting(.actionSheet, isPresented: item.isPresent(), of: item.wrappedValue.map(content)?.parts)
  }

  public func confirmationDialog(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? title : nil, isPresented: isPresented, actions: actions,
      message: { EmptyView() })
  }

  public func confirmationDialog(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? title : nil, isPresented: isPresented, actions: actions,
      message: message)
  }

  public func confirmationDialog(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? Text(title) : nil, isPresented: isPresented, actions: actions,
      message: { EmptyView() })
  }

  public func confirmationDialog(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? Text(title) : nil, isPresented: isPresented, actions: actions,
      message: message)
  }

  @_disfavoredOverload public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? Text(title) : nil, isPresented: isPresented, actions: actions,
      message: { EmptyView() })
  }

  @_disfavoredOverload public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? Text(title) : nil, isPresented: isPresented, actions: actions,
      message: message)
  }

  public func confirmationDialog<Data>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? title : nil, isPresented: isPresented,
      actions: { data.map(actions) }, message: { EmptyView() })
  }

  public func confirmationDialog<Data>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? title : nil, isPresented: isPresented,
      actions: { data.map(actions) }, message: { data.map(message) })
  }

  public func confirmationDialog<Data>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Data?, @ViewBuilder actions: (Data) -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? Text(title) : nil, isPresented: isPresented,
      actions: { data.map(actions) }, message: { EmptyView() })
  }

  public func confirmationDialog<Data>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Data?, @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? Text(title) : nil, isPresented: isPresented,
      actions: { data.map(actions) }, message: { data.map(message) })
  }

  @_disfavoredOverload public func confirmationDialog<Data>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Data?, @ViewBuilder actions: (Data) -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? Text(title) : nil, isPresented: isPresented,
      actions: { data.map(actions) }, message: { EmptyView() })
  }

  @_disfavoredOverload public func confirmationDialog<Data>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Data?, @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View {
    presenting(
      .confirmationDialog, titleVisibility == .visible ? Text(title) : nil, isPresented: isPresented,
      actions: { data.map(actions) }, message: { data.map(message) })
  }
}
