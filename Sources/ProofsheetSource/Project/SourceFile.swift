import Foundation
import ProofsheetSupport

/// A Swift file of the user's. It is only ever read.
package struct SourceFile: Sendable {
  /// As the user gave it, which is how diagnostics name it.
  package let path: String
  package let text: String

  package init(path: String, text: String) {
    self.path = path
    self.text = text
  }

  package init(reading path: String) throws {
    guard let data = FileManager.default.contents(atPath: path) else {
      throw ProofsheetError("Cannot read '\(path)'. Check its permissions.")
    }
    let isUTF16 = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    let body = data.starts(with: [0xEF, 0xBB, 0xBF]) ? data.dropFirst(3) : data
    guard let text = isUTF16 ? String(data: data, encoding: .utf16) : String(validating: body, as: UTF8.self) else {
      throw ProofsheetError("'\(path)' is not UTF-8 text. Save it as UTF-8.")
    }
    self.init(
      path: path,
      text: text.utf8.contains(13)
        ? text.replacingOccurrences(of: "\r\n", with: "\n").replacingOccurrences(of: "\r", with: "\n") : text)
  }

  /// A quick look, outside comments and strings. A file with a syntax error cannot be trusted to a parser.
  package var mayHavePreviews: Bool {
    text.utf8.firstRange(of: "Preview".utf8) != nil && NameScan(text).mentionsPreviews
  }

  package var baseName: String { URL(filePath: path).deletingPathExtension().lastPathComponent }

  package func line(_ number: Int) -> String? {
    text.split(separator: "\n", omittingEmptySubsequences: false).dropFirst(max(0, number - 1)).first.map(String.init)
  }
}

package enum Inputs {

  /// The Swift files that the inputs name, each once, in a fixed order.
  package static func paths(_ inputs: [String]) throws -> [String] {
    var seen = Set<String>()
    return try inputs.flatMap(paths).filter { seen.insert(URL(filePath: $0).resolvingSymlinksInPath().path).inserted }
  }

  private static func paths(_ input: String) throws -> [String] {
    guard FileManager.default.fileExists(atPath: input) else {
      let folder = (input as NSString).deletingLastPathComponent
      let siblings = ((try? FileManager.default.contentsOfDirectory(atPath: folder.isEmpty ? "." : folder)) ?? [])
        .sorted()
      let name = (input as NSString).lastPathComponent
      let near =
        siblings.first { $0 == name + ".swift" }
        ?? Spelling.nearest(to: name, in: siblings.filter { $0.hasSuffix(".swift") == name.hasSuffix(".swift") })
      let hint =
        near.map { "Did you mean '\((folder as NSString).appendingPathComponent($0))'?" }
        ?? "Give a .swift file or a folder."
      throw ProofsheetError("There is no file '\(input)'. \(hint)")
    }
    guard isFolder(input) else {
      guard input.hasSuffix(".swift") else {
        throw ProofsheetError("'\(input)' is not a Swift file. Give a .swift file or a folder.")
      }
      return [input]
    }
    let found = FolderListing.entries(below: input).filter(isSource)
    guard !found.isEmpty else {
      throw ProofsheetError("There is no Swift file in '\(input)'. Give a .swift file, or a folder with some.")
    }
    return found
  }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  package static func isSource(_ path: String) -> Bool {
    let name = (path as NSString).lastPathComponent
    return name.hasSuffix(".swift") && name != "Package.swift" && !name.hasPrefix("Package@")
  }
}
