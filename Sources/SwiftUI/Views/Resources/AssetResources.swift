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

/// A data set of an asset catalog.
/// - Support: exact
public final class NSDataAsset: Sendable {
  public let name: String
  public let data: Data

  public init?(name: String, bundle: Bundle = .main) {
    let app = RunningApp.current
    let path = app.resources(ofBundle: bundle.bundlePath)?.file(ofDataSet: name, for: AssetTraits(app.environment))
    guard let data = path.flatMap(FileManager.default.contents) else { return nil }
    self.name = name
    self.data = data
  }
}
