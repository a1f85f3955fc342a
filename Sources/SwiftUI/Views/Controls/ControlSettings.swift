/// - Support: approximate
public enum ControlSize: Hashable, CaseIterable, Sendable {
  case mini, small, regular, large, extraLarge
}

/// What controls inherit.
struct ControlSettings: EnvironmentGroup {
  var size = ControlSize.regular
  var hidesLabels = false
}

extension EnvironmentValues {
  public var controlSize: ControlSize {
    get { self[ControlSettings.self].size }
    set { self[ControlSettings.self].size = newValue }
  }
}

/// The styles that were set for one kind of control, innermost last.
struct StyleStack<Configuration>: EnvironmentGroup {
  var styles: [@MainActor (Configuration, _ViewContext) -> any View] = []
}

/// - Support: approximate
extension View {
  public func controlSize(_ size: ControlSize) -> some View { changingEnvironment { $0.controlSize = size } }
  public func labelsHidden() -> some View { changingEnvironment { $0[ControlSettings.self].hidesLabels = true } }

  /// A style may have dynamic properties, as a view does.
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

/// Draws a control in the innermost style. A control inside that style's body gets the next one out.
@MainActor func styled<Configuration>(
  _ configuration: Configuration, @ViewBuilder standard: @escaping @MainActor (EnvironmentValues) -> some View
) -> Resolver {
  Resolver { context, list in
    var inner = context
    var stack = context.environment[StyleStack<Configuration>.self]
    guard let style = stack.styles.popLast() else {
      return standard(context.environment)._resolve(in: context, into: &list)
    }
    inner.environment[StyleStack<Configuration>.self] = stack
    style(configuration, inner)._resolve(in: inner, into: &list)
  }
}

/// A part of a control that a style arranges.
public struct _StylePart: _PrimitiveView {
  private let view: any View

  init(_ view: some View) { self.view = view }

  /// Several views stay together as one.
  init(_ view: some View, groupedAlong axis: Axis) {
    self.view = Resolver { context, list in
      let nodes = context.inside(axis: axis).nodes(of: view)
      let guide = axis == .horizontal ? VerticalAlignment.center.guide : HorizontalAlignment.leading.guide
      list.nodes +=
        nodes.count < 2
        ? nodes : [context.adopt(LayoutNode(StackAlgorithm(alignment: guide, gap: nil), children: nodes))]
    }
  }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var inner = context
    inner.isChrome = false
    view._resolve(in: inner, into: &list)
  }
}

/// - Support: approximate
extension View {
  public func labelsVisibility(_ visibility: Visibility) -> some View {
    changingEnvironment { $0[ControlSettings.self].hidesLabels = visibility == .hidden }
  }
}
