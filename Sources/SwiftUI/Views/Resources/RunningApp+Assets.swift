extension RunningApp {
  /// The name under which a catalog has the app's accent colour.
  static let accentColorName = "AccentColor"
  /// A magenta that nobody would choose.
  private static let missingColor = RGBA(hex: 0xE040C8, alpha: 0.6)

  func color(named asset: AssetName, in environment: EnvironmentValues) -> RGBA {
    let found = resources(ofBundle: asset.bundle)?.color(named: asset.name, isDark: environment.colorScheme == .dark)
    switch found ?? .failure(Self.missing(asset.name)) {
    case .success(let color):
      return color
    case .failure where asset.name == Self.accentColorName:
      return SystemColor.defaultAccent.rgba(in: environment)
    case .failure(let problem):
      warn(problem.description)
      return Self.missingColor
    }
  }

  func image(named asset: AssetName, in environment: EnvironmentValues) -> Result<AssetImage, ProofsheetError> {
    let found = resources(ofBundle: asset.bundle)?.image(
      named: asset.name, isDark: environment.colorScheme == .dark, scale: environment.displayScale)
    return found ?? .failure(Self.missing(asset.name))
  }

  func image(inFile path: String, scale: CGFloat) -> Result<AssetImage, ProofsheetError> {
    let found = options.remoteFiles?.image(inFile: path) ?? .failure(Self.missing(FilePath.name(of: path)))
    return found.map { image in
      let size = CGSize(width: image.size.width / scale, height: image.size.height / scale)
      return AssetImage(bitmap: image.bitmap, size: size, isTemplate: false)
    }
  }

  private static func missing(_ name: String) -> ProofsheetError {
    ProofsheetError("The asset '\(name)' is not known, so a placeholder is drawn. Call useResources(in:) on the proof.")
  }
}
