import Proofsheet

/// A pattern of paths. `**` stands for any number of folders, a pattern without
/// a slash matches at any depth, and one that matches a folder matches all that is in it.
struct Glob {
  private let parts: [String]

  /// A relative pattern starts at `folder`.
  init(_ pattern: String, in folder: String = ".") {
    // A slash at the very end only says that a folder is meant.
    let isAnchored = pattern.dropLast().contains("/")
    let escapedFolder = FilePath.absolute(folder).replacing(/[\[\]*?\\]/) { "\\\($0.output)" }
    let absolute = FilePath.absolute(isAnchored ? pattern : "**/" + pattern, from: escapedFolder)
    parts = Self.parts(of: absolute)
  }

  func matches(_ path: String) -> Bool {
    let names = Self.parts(of: FilePath.absolute(path))
    return Self.matches(parts[...], names[...])
  }

  private static func parts(of path: String) -> [String] { path.split(separator: "/").map(String.init) }

  private static func matches(_ pattern: ArraySlice<String>, _ path: ArraySlice<String>) -> Bool {
    guard let part = pattern.first else { return true }
    guard let name = path.first else { return false }
    if part == "**" {
      // It stands for no more folders, or for this one and perhaps more.
      return matches(pattern.dropFirst(), path) || matches(pattern, path.dropFirst())
    }
    let matchesName = fnmatch(part, name, 0) == 0
    return matchesName && matches(pattern.dropFirst(), path.dropFirst())
  }
}

extension [Glob] {
  /// Whether any of the patterns matches.
  func match(_ path: String) -> Bool { contains { $0.matches(path) } }
}
