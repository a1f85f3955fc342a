/// - Support: exact
public struct ImageResource: Hashable, Sendable {
  let name: AssetName

  public init(name: String, bundle: Bundle) { self.name = AssetName(name, in: bundle) }
}

/// - Support: exact
public struct ColorResource: Hashable, Sendable {
  let name: AssetName

  public init(name: String, bundle: Bundle) { self.name = AssetName(name, in: bundle) }
}

extension Color {
  public init(_ name: String, bundle: Bundle? = nil) { self.init(.asset(AssetName(name, in: bundle))) }
  @_disfavoredOverload public init(_ resource: ColorResource) { self.init(.asset(resource.name)) }
}
