import Proofsheet

/// A pattern of paths. `**` stands for any number of folders, a pattern without
/// a slash matches at any depth, and one that matches a folder matches all that is in it.
struct Glob {
  private let parts: [String]

  /// A relative pattern starts at `folder`.
  init(_ pattern: String, in folder: String = ".") {
    let isAnchored = pattern.dropLast().contains("/")
    let base = FilePath.absolute(folder).replacing(/[\[\]*?\\]/) { "\\\($0.output)" }
    parts = FilePath.absolute(isAnchored ? pattern : "**/" + pattern, from: base).split(separator: "/").map(String.init)
  }

  func matches(_ path: String) -> Bool {
    Self.matches(parts[...], FilePath.absolute(path).split(separator: "/").map(String.init)[...])
  }

  private static func matches(_ pattern: ArraySlice<String>, _ path: ArraySlice<String>) -> Bool {
    guard let part = pattern.first else { return true }
    guard let name = path.first else { return false }
    guard part == "**" else { return fnmatch(part, name, 0) == 0 && matches(pattern.dropFirst(), path.dropFirst()) }
    return matches(pattern.dropFirst(), path) || matches(pattern, path.dropFirst())
  }
}
