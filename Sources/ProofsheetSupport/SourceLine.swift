import Foundation

/// A line of the user's source.
package struct SourceLine: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
  package var file: String
  package var line: Int

  package init(file: String, line: Int) {
    self.file = file
    self.line = line
  }

  package var description: String { "\(file):\(line)" }
  package static func < (a: SourceLine, b: SourceLine) -> Bool { (a.file, a.line) < (b.file, b.line) }
}

/// A source line as the compiler hands it over, which costs nothing to carry.
package struct SourceSpot: Equatable, Sendable {
  private let file: StaticString
  private let number: UInt

  package init(file: StaticString, line: UInt) {
    self.file = file
    number = line
  }

  package static func == (a: SourceSpot, b: SourceSpot) -> Bool { a.number == b.number && a.line == b.line }

  package func isInside(_ folder: [UInt8]) -> Bool {
    file.withUTF8Buffer { path in
      path.count > folder.count && path.baseAddress.map { memcmp($0, folder, folder.count) == 0 } == true
    }
  }

  package var line: SourceLine { SourceLine(file: file.description, line: Int(number)) }
}
