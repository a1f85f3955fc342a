/// - Support: inert
public struct ScrollViewProxy {
  fileprivate let warn: () -> Void

  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) { warn() }
}

/// - Support: inert
public struct ScrollViewReader<Content: View>: View {
  public var content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  public var body: some View {
    Resolver { context, list in
      let proxy = ScrollViewProxy { [weak session = context.session, line = context.source?.line] in
        // A proxy can be called from anywhere, and a session belongs to the main thread.
        guard Thread.isMainThread else { return }
        session?.warn("'scrollTo' does not scroll, so the picture shows the start.", at: line)
      }
      content(proxy)._resolve(in: context, into: &list)
    }
  }
}
