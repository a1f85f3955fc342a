import Foundation
import Testing

struct CompletenessTests {
  private static let gallery = URL(filePath: #filePath).deletingLastPathComponent()
  private static let library = gallery.appending(path: "../../Sources/SwiftUI/Views").standardized

  /// The lines of the Swift files below a folder whose names end in `suffix`.
  private func lines(in folder: URL, suffix: String) throws -> [Substring] {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(suffix) }
    return try paths.flatMap {
      try String(contentsOf: folder.appending(path: $0), encoding: .utf8).split(separator: "\n")
    }
  }

  private func words(in text: Substring) -> [Substring] {
    text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
  }

  /// The name of the public view or style that a line declares. Names with an underscore are not for users.
  private func viewOrStyle(declaredIn line: Substring) -> Substring? {
    guard line.contains("public struct ") else { return nil }
    guard let match = line.firstMatch(of: /public struct (?<name>[A-Z]\w*)(<.*>)?: (?<protocols>.*)\{/) else {
      return nil
    }
    let protocols = words(in: match.protocols)
    let isView = protocols.contains { ["View", "_PrimitiveView", "_Container"].contains($0) }
    let isStyle = protocols.contains { $0.hasSuffix("Style") }
    return isView || isStyle ? match.name : nil
  }

  @Test(arguments: ["Controls", "Lists", "Navigation", "Layout"])
  func everyViewAndStyleIsInTheGallery(folder: String) throws {
    let source = try lines(in: Self.library.appending(path: folder), suffix: ".swift")
    let declared = source.compactMap(viewOrStyle)
    let shown = Set(try lines(in: Self.gallery, suffix: "Gallery.swift").flatMap(words))
    #expect(!declared.isEmpty)
    #expect(declared.filter { !shown.contains($0) } == [])
  }
}
