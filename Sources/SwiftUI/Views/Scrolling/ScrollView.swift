/// How scroll views are shown. The sheet sets some of this, and modifiers the rest.
package struct ScrollSettings: EnvironmentGroup {
  package var options = ScrollNode.Options()
  var margins = EdgeInsets()

  package init() {}
}

/// A viewport onto content that may be larger.
/// - Support: exact
public struct ScrollView<Content: View>: _PrimitiveView {
  public var content: Content
  public var axes: Axis.Set
  public var showsIndicators: Bool

  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.showsIndicators = showsIndicators
    self.content = content()
  }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    guard !context.skipsPreview(in: &list) else { return }
    let settings = context.environment[ScrollSettings.self]
    var options = settings.options
    options.showsIndicators = options.showsIndicators && showsIndicators
    var inner = context
    if settings.margins != EdgeInsets() { inner.environment[ScrollSettings.self].margins = EdgeInsets() }
    var body = inner.column(of: content)
    if settings.margins != EdgeInsets() {
      body = inner.entering(.chrome).adopt(LayoutNode(Padding(settings.margins), children: [body]))
    }
    let indicator = context.environment.look.containers.scrollIndicator.indicator(in: context.environment)
    list.nodes.append(context.adopt(ScrollNode(axes: axes, options: options, indicator: indicator, content: body)))
  }
}

/// - Support: exact
public enum ScrollIndicatorVisibility: Sendable {
  case automatic, visible, hidden, never
}

/// - Support: exact
public enum ContentMarginPlacement: Sendable {
  case automatic, scrollContent, scrollIndicators
}

/// - Support: exact
extension View {
  public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
    -> some View
  {
    changingEnvironment {
      $0[ScrollSettings.self].options.showsIndicators = visibility == .automatic || visibility == .visible
    }
  }

  public func scrollClipDisabled(_ isDisabled: Bool = true) -> some View {
    changingEnvironment { $0[ScrollSettings.self].options.clips = !isDisabled }
  }
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    changingEnvironment { $0[ScrollSettings.self].options.anchor = anchor }
  }

  public func contentMargins(
    _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    changingEnvironment { if placement != .scrollIndicators { $0[ScrollSettings.self].margins = insets.only(edges) } }
  }

  public func contentMargins(_ edges: Edge.Set, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic)
    -> some View
  {
    contentMargins(edges, EdgeInsets(length ?? 0), for: placement)
  }

  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }
}
