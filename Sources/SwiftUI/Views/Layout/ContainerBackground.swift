/// Outside a widget, every placement is drawn alike.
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
    let background = content()
    return Resolver { context, list in
      guard placement == .widget, let host = context.environment[WidgetHosting.self].background else {
        let filled = frame(maxWidth: .infinity, maxHeight: .infinity)
        return filled.background(alignment: alignment) { background.ignoresSafeArea() }._resolve(
          in: context, into: &list)
      }
      host.content = (AnyView(background), alignment, context)
      _resolve(in: context, into: &list)
    }
  }
}

/// How a widget learns of its background, which may be declared anywhere inside it.
package struct WidgetHosting: EnvironmentGroup {
  package final class Background {
    package fileprivate(set) var content: (view: AnyView, alignment: Alignment, context: _ViewContext)?

    package init() {}
  }

  package var background: Background?

  package init() {}
}
