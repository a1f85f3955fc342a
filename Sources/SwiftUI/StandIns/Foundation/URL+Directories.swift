/// An app's folders, which Foundation on Linux has only through `FileManager`.
extension URL {
  public static var documentsDirectory: URL { standard(.documentDirectory) }
  public static var cachesDirectory: URL { standard(.cachesDirectory) }
  public static var applicationSupportDirectory: URL { standard(.applicationSupportDirectory) }

  private static func standard(_ folder: FileManager.SearchPathDirectory) -> URL {
    FileManager.default.urls(for: folder, in: .userDomainMask).first ?? URL(filePath: NSHomeDirectory())
  }
}
