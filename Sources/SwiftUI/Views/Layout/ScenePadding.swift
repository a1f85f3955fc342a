/// - Support: approximate
public enum ScenePadding: Sendable {
  case minimum, navigationBar
}

/// On an iPhone and an iPad, it is the usual padding.
/// - Support: approximate
extension View {
  public func scenePadding(_ edges: Edge.Set = .all) -> some View { padding(edges) }
  public func scenePadding(_ padding: ScenePadding, edges: Edge.Set = .all) -> some View { self.padding(edges) }
}
