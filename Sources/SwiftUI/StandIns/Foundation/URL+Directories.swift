/// An app's folders, which Foundation on Linux has only through `FileManager`.
extension URL {
  public static var documentsDirectory: URL { standard(.documentDirectory) }
  public static var cachesDirectory: URL { standard(.cachesDirectory) }
  public static var applicationSupportDirectory: URL { standard(.applicationSupportDirectory) }

  private static func standard(_ folder: FileManager.SearchPathDirectory) -> URL {
    FileManager.default.urls(for: folder, in: .userDomainMask).first ?? URL(filePath: NSHomeDirectory())
  }
}

extension URL {
  /// Every file that is here can be read.
  public func startAccessingSecurityScopedResource() -> Bool { true }
  public func stopAccessingSecurityScopedResource() {}
}

extension FileManager {
  /// A folder in the scratch home.
  public func containerURL(forSecurityApplicationGroupIdentifier group: String) -> URL? {
    let folder = URL.applicationSupportDirectory.appending(component: group, directoryHint: .isDirectory)
    try? createDirectory(at: folder, withIntermediateDirectories: true)
    return folder
  }

  /// Nobody is signed in to iCloud.
  public var ubiquityIdentityToken: NSObject? { nil }
  public func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }
}
