/// macOS's split view, as a plain row.
/// - Support: approximate
public struct HSplitView<Content: View>: View {
  public let body: HStack<Content>

  public init(@ViewBuilder content: () -> Content) { body = HStack(spacing: 0, content: content) }
}
