extension RunningApp {
  /// A magenta that nobody would choose.
  private static let missingColor = RGBA(hex: 0xE040C8, alpha: 0.6)

  /// The name under which a catalog has the app's accent colour.
  var accentColorName: String { resources?.accentColorName ?? "AccentColor" }

  func color(named asset: AssetName, in environment: EnvironmentValues) -> RGBA {
    do {
      return try color(named: asset, for: AssetTraits(environment)).rgba(in: environment)
    } catch {
      warn("\(error)")
      return Self.missingColor
    }
  }

  /// An app need not have an accent colour of its own.
  private func color(named asset: AssetName, for traits: AssetTraits) throws -> Color {
    let resources = resources(ofBundle: asset.bundle)
    let isAccent = asset.name == accentColorName
    if isAccent, resources?.hasColor(named: asset.name) != true { return SystemColor.defaultAccent }
    guard let resources else { throw Self.missing(asset.name) }
    switch try resources.color(named: asset.name, for: traits).get() {
    case .components(let space, let red, let green, let blue, let alpha):
      return Color(Color.RGBColorSpace(space), red: red, green: green, blue: blue, opacity: alpha)
    case .reference(let name):
      if let color = Color(reference: name) { return color }
      throw ProofsheetError(
        "The colour '\(asset.name)' is '\(name)', which iOS does not have, so a placeholder is drawn.")
    case .unset:
      if isAccent { return SystemColor.defaultAccent }
      throw ProofsheetError("The colour '\(asset.name)' has no value for an iPhone, so a placeholder is drawn.")
    }
  }

  func image(named asset: AssetName, in environment: EnvironmentValues) -> Result<AssetImage, ProofsheetError> {
    let found = resources(ofBundle: asset.bundle)?.image(named: asset.name, for: AssetTraits(environment))
    return found ?? .failure(Self.missing(asset.name))
  }

  func image(inFile path: String, scale: CGFloat) -> Result<AssetImage, ProofsheetError> {
    let found = options.remoteFiles?.image(inFile: path) ?? .failure(Self.missing(FilePath.name(of: path)))
    return found.map { image in
      let size = CGSize(width: image.size.width / scale, height: image.size.height / scale)
      return AssetImage(bitmap: image.bitmap, size: size)
    }
  }

  private static func missing(_ name: String) -> ProofsheetError {
    ProofsheetError("The asset '\(name)' is not known, so a placeholder is drawn. Call useResources(in:) on the proof.")
  }
}

extension AssetTraits {
  init(_ environment: EnvironmentValues) {
    let device = environment[DeviceSettings.self]
    self.init()
    isDark = environment.colorScheme == .dark
    scale = environment.displayScale
    isPad = device.isPad
    isRightToLeft = environment.layoutDirection == .rightToLeft
    hasRegularWidth = environment.horizontalSizeClass == .regular
    hasRegularHeight = environment.verticalSizeClass != .compact
    language = device.language
  }
}
