/// The styles that were set for one kind of control, innermost last. The type of the configuration names the kind.
struct StyleStack<Configuration>: EnvironmentGroup {
  var styles: [@MainActor (Configuration, _ViewContext) -> any View] = []
}

extension View {
  /// Sets a style for the controls inside. It may have dynamic properties, as a view does.
  func pushingStyle<Style, Configuration>(
    _ style: Style, body: @escaping @MainActor (Style, Configuration) -> some View
  ) -> Resolver {
    changingEnvironment { environment in
      environment[StyleStack<Configuration>.self].styles.append { configuration, context in
        // Without steps of its own, the style would share its state with the view around the control.
        let own = context.entering(.style(depth: context.depth)).entering(.body(Style.self))
        return body(DynamicProperties.installed(in: style, context: own), configuration)
      }
    }
  }
}

/// Draws a control in the innermost style, or as `standard` if none is set. A control inside that style's body gets the
/// next one out.
///
/// A style's body is content wherever the control stands. The system's styles mark their own parts as chrome.
@MainActor func styled<Configuration>(
  _ configuration: Configuration, @ViewBuilder standard: @escaping @MainActor (EnvironmentValues) -> some View
) -> Resolver {
  Resolver { context, list in
    var stack = context.environment[StyleStack<Configuration>.self]
    guard let style = stack.styles.popLast() else {
      return standard(context.environment)._resolve(in: context, into: &list)
    }
    var inner = context
    inner.environment[StyleStack<Configuration>.self] = stack
    inner.isChrome = false
    style(configuration, inner)._resolve(in: inner, into: &list)
  }
}
