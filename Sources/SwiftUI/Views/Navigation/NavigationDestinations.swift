/// - Support: approximate
extension View {
  public func navigationDestination<Data: Hashable>(
    for data: Data.Type, @ViewBuilder destination: @escaping (Data) -> some View
  ) -> some View {
    requesting { bars, context in
      let view = { @MainActor (value: AnyHashable) in (value.base as? Data).map { AnyView(destination($0)) } }
      bars.destinations.append(ValueDestination(view: view, context: context))
    }
  }

  public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View) -> some View
  {
    pushing(isPresented.wrappedValue ? AnyView(destination()) : nil) { isPresented.wrappedValue = false }
  }

  public func navigationDestination<Data: Hashable>(
    item: Binding<Data?>, @ViewBuilder destination: @escaping (Data) -> some View
  ) -> some View {
    let value = item.wrappedValue
    return pushing(value.map { AnyView(destination($0)) }, key: value.hashValue) { item.wrappedValue = nil }
  }
}
