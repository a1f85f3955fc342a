import Synchronization

/// The resources and the device of the cell that is being laid out. They are global because `UIImage(named:)` and
/// `NSLocalizedString` are called where there is no environment.
package enum AppResources {
  private struct Current: @unchecked Sendable {
    var provider: (any ResourceProviding)?
    var environment = EnvironmentValues()
    var warn: (Warning) -> Void = { _ in }
    var text: (any TextMeasuring)?
    var defaultModels: [ObjectIdentifier: AnyObject] = [:]
  }

  private static let current = Mutex(Current())

  package static func begin(
    _ provider: (any ResourceProviding)?, environment: EnvironmentValues, text: (any TextMeasuring)?,
    warn: @escaping (Warning) -> Void
  ) {
    let new = Current(provider: provider, environment: environment, warn: warn, text: text)
    current.withLock { $0 = new }
  }

  /// The resources of the bundle at a path, or of the main one.
  static func provider(for bundle: String?) -> (any ResourceProviding)? {
    let main = current.withLock { $0.provider }
    return bundle.flatMap { main?.bundle(at: $0) } ?? main
  }

  static var environment: EnvironmentValues { current.withLock { $0 }.environment }
  static var text: (any TextMeasuring)? { current.withLock { $0 }.text }
  static func warn(_ message: String) { report(Warning(message)) }
  static func report(_ warning: Warning) { current.withLock { $0 }.warn(warning) }

  /// Made once for each cell, on the main thread.
  static func defaultModel(of type: any _DefaultModel.Type) -> AnyObject? {
    let key = ObjectIdentifier(type)
    if current.withLock({ $0 }).defaultModels[key] == nil {
      nonisolated(unsafe) let type = type
      MainActor.assumeIsolated {
        let made = Current(defaultModels: [key: type._makeDefault()])
        current.withLock { $0.defaultModels.merge(made.defaultModels) { $1 } }
      }
    }
    return current.withLock { $0 }.defaultModels[key]
  }

  /// A colour that cannot be found is a magenta that nobody would choose.
  static func color(named asset: AssetName, isDark: Bool) -> RGBA {
    let name = asset.name
    switch provider(for: asset.bundle)?.color(named: name, isDark: isDark) ?? .failure(missing(name)) {
    case .success(let color): return color
    case .failure(let problem):
      if name == "AccentColor" { return RGBA(hex: isDark ? 0x0A84FF : 0x007AFF) }
      warn(problem.description)
      return RGBA(hex: 0xE040C8, alpha: 0.6)
    }
  }

  static var accentColor: Color { Color("AccentColor") }

  static func image(named asset: AssetName, in environment: EnvironmentValues) -> Result<AssetImage, ProofsheetError> {
    provider(for: asset.bundle)?.image(
      named: asset.name, isDark: environment.colorScheme == .dark, scale: environment.displayScale)
      ?? .failure(missing(asset.name))
  }

  private static func missing(_ name: String) -> ProofsheetError {
    ProofsheetError("The asset '\(name)' is not known, so a placeholder is drawn. Call useResources(in:) on the proof.")
  }
}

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

extension Artwork {
  @MainActor init(asset name: AssetName, mode: Image.TemplateRenderingMode?, in context: _ViewContext) {
    switch AppResources.image(named: name, in: context.environment) {
    case .success(let image):
      let isTemplate = mode.map { $0 == .template } ?? image.isTemplate
      self.init(size: image.size) { frame, paint in
        isTemplate
          ? [.group(.mask([.image(image.bitmap, frame)]), [.fill(Path(frame), paint(frame))])]
          : [.image(image.bitmap, frame)]
      }
    case .failure(let problem):
      context.warn(problem.description)
      self.init(placeholder: name.name, in: context)
    }
  }

  @MainActor init(placeholder label: String, in context: _ViewContext) {
    let color = SystemColor.secondaryLabel.rgba(in: context.environment)
    let service = context.host.text
    self.init(size: CGSize(width: 48, height: 48)) { frame, _ in
      Placeholder.items(label, in: frame, color: color, service: service)
    }
  }
}
