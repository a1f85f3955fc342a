/// - Support: approximate
public enum ToolbarPlacement: Hashable, Sendable {
  case automatic, navigationBar, bottomBar, tabBar
}

/// - Support: approximate
extension View {
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    let content = content()
    return requesting { bars, context in
      bars.toolbars.insert(BarRequests.Toolbar(content: content, context: context.secondary), at: 0)
    }
  }

  public func toolbar(id: String, @ViewBuilder content: () -> some View) -> some View { toolbar(content: content) }

  private func appearance(
    of bars: [ToolbarPlacement], _ change: @escaping @MainActor (inout BarRequests.Appearance) -> Void
  ) -> Resolver {
    let named = bars.isEmpty ? [.automatic] : bars
    return requesting { requests, _ in
      for placement in named {
        let bar = placement == .automatic ? .navigationBar : placement
        change(&requests[bar])
      }
    }
  }

  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.visibility = $0.visibility ?? visibility }
  }

  public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.visibility = $0.visibility ?? visibility }
  }

  public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.background = $0.background ?? AnyShapeStyle(style) }
  }

  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.backgroundVisibility = $0.backgroundVisibility ?? visibility }
  }

  public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.backgroundVisibility = $0.backgroundVisibility ?? visibility }
  }

  public func toolbarColorScheme(_ scheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    appearance(of: bars) { $0.colorScheme = $0.colorScheme ?? scheme }
  }

  private func appearance(
    ofBarsAt edges: Edge.Set, _ change: @escaping @MainActor (inout BarRequests.Appearance) -> Void
  ) -> Resolver {
    requesting { requests, _ in
      if edges.contains(.top) { change(&requests[.navigationBar]) }
      guard edges.contains(.bottom) else { return }
      change(&requests[.bottomBar])
      change(&requests[.tabBar])
    }
  }

  public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View {
    appearance(ofBarsAt: edges) { $0.edgeEffect = $0.edgeEffect ?? style }
  }

  public func scrollEdgeEffectHidden(_ isHidden: Bool = true, for edges: Edge.Set = .all) -> some View {
    appearance(ofBarsAt: edges) { $0.hidesEdgeEffect = $0.hidesEdgeEffect ?? isHidden }
  }
}
