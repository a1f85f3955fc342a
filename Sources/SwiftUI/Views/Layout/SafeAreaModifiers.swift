/// - Support: exact
public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let container = Self(rawValue: 1)
  public static let keyboard = Self(rawValue: 2)
  public static let all = container.union(keyboard)
}

/// - Support: exact
public enum VerticalEdge: CaseIterable, Sendable {
  case top, bottom

  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }

    public static let top = Set(rawValue: 1)
    public static let bottom = Set(rawValue: 2)
    public static let all = top.union(bottom)
  }
}

/// - Support: exact
public enum HorizontalEdge: CaseIterable, Sendable {
  case leading, trailing
}

/// - Support: exact
extension View {
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    wrapping { node, _ in SafeAreaNode(ignoring: regions.contains(.container) ? edges : [], child: node) }
  }

  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    bar(content(), SafeAreaBar(edge: edge == .top ? .top : .bottom, alignment: alignment.guide, gap: spacing))
  }

  public func safeAreaInset(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    bar(content(), SafeAreaBar(edge: edge == .leading ? .leading : .trailing, alignment: alignment.guide, gap: spacing))
  }

  /// A plain inset: what scrolls under it is not blurred.
  /// - Support: approximate
  public func safeAreaBar(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
  }

  public func safeAreaPadding(_ insets: EdgeInsets) -> some View { padded(by: insets, isSafeArea: true) }
  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padded(edges, by: length, isSafeArea: true)
  }

  private func bar(_ content: some View, _ algorithm: SafeAreaBar) -> Resolver {
    wrapping { primary, context in
      guard let bar = context.secondary.layer(of: content) else {
        return LayoutNode(Padding(EdgeInsets()), children: [primary])
      }
      return LayoutNode(algorithm, children: [primary, bar])
    }
  }
}
