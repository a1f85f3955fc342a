/// Every placement is drawn alike.
/// - Support: approximate
public enum ContainerBackgroundPlacement: Sendable {
  case widget, navigation, tabView
}

/// - Support: approximate
extension View {
  public func containerBackground(_ style: some ShapeStyle, for placement: ContainerBackgroundPlacement) -> some View {
    containerBackground(for: placement) { Rectangle().fill(style) }
  }

  public func containerBackground(
    for placement: ContainerBackgroundPlacement, alignment: Alignment = .center, @ViewBuilder content: () -> some View
  ) -> some View {
    frame(maxWidth: .infinity, maxHeight: .infinity).background(alignment: alignment) { content().ignoresSafeArea() }
  }
}
