/// Its content. Every body runs on every pass, so there is nothing to spare by comparing.
/// - Support: exact
public struct EquatableView<Content: View & Equatable>: View {
  public var content: Content

  public init(content: Content) { self.content = content }
  public var body: some View { content }
}

/// - Support: exact
extension View {
  public func equatable() -> EquatableView<Self> where Self: Equatable { EquatableView(content: self) }
}
