/// - Support: inert
extension View {
  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    presenting(Presentation(kind: .actionSheet, isPresented: isPresented))
  }

  public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
    presenting(Presentation(kind: .actionSheet, item: item))
  }

  public func confirmationDialog(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: title)) }

  public func confirmationDialog(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: title)) }

  public func confirmationDialog(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: Text(title))) }

  public func confirmationDialog(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: Text(title))) }

  @_disfavoredOverload public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: Text(title))) }

  @_disfavoredOverload public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: Text(title))) }

  public func confirmationDialog<Data>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: title)) }

  public func confirmationDialog<Data>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Data?,
    @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: title)) }

  public func confirmationDialog<Data>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Data?, @ViewBuilder actions: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: Text(title))) }

  public func confirmationDialog<Data>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Data?, @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: Text(title))) }

  @_disfavoredOverload public func confirmationDialog<Data>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Data?, @ViewBuilder actions: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: Text(title))) }

  @_disfavoredOverload public func confirmationDialog<Data>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Data?, @ViewBuilder actions: (Data) -> some View, @ViewBuilder message: (Data) -> some View
  ) -> some View { presenting(Presentation(kind: .confirmationDialog, isPresented: isPresented, title: Text(title))) }
}
