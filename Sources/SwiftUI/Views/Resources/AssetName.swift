/// An asset's name, and the path of the bundle in which to look for it. Nil stands for the main bundle.
struct AssetName: Hashable, Sendable, ExpressibleByStringLiteral {
  let name: String
  let bundle: String?

  init(_ name: String, in bundle: Bundle?) {
    self.name = name
    self.bundle = bundle?.bundlePath
  }

  init(stringLiteral name: String) { self.init(name, in: nil) }
}
