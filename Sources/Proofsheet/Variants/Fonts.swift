import ProofsheetText

/// The user's own fonts.
public struct Fonts: Hashable, Sendable {
  /// Folders with the fonts for `Font.custom`.
  public var folders: [String]
  /// Replaces Inter: a font file, or a family in `folders`.
  public var systemFont: String?
  /// Those that were found in the project, and so need not be readable.
  var projectFiles: [String] = []

  public init(folders: [String] = [], systemFont: String? = nil) {
    self.folders = folders
    self.systemFont = systemFont
  }

  @MainActor private static var services: [Fonts: TextService] = [:]

  /// Shared, so that a string is shaped once for all cells and previews.
  @MainActor package func service() throws -> TextService {
    if let known = Self.services[self] { return known }
    let service = TextService(
      catalog: try FontCatalog(folders: folders, optionalFiles: projectFiles, systemFont: systemFont))
    Self.services[self] = service
    return service
  }
}
