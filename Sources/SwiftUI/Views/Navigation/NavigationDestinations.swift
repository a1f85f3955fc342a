/// A picture shows a stack's root, and no page above it.
/// - Support: inert
extension View {
  public func navigationDestination<Data: Hashable>(
    for data: Data.Type, @ViewBuilder destination: @escaping (Data) -> some View
  ) -> some View { self }

  public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View) -> some View
  {
    hidingPage(if: isPresented.wrappedValue)
  }

  public func navigationDestination<Data: Hashable>(
    item: Binding<Data?>, @ViewBuilder destination: @escaping (Data) -> some View
  ) -> some View { hidingPage(if: item.wrappedValue != nil) }

  /// Reports a page that iOS would show above this one.
  func hidingPage(if isPushed: Bool) -> Resolver {
    changingContext {
      if isPushed { $0.warn("A navigation destination is presented, but only the root is drawn.") }
    }
  }
}
