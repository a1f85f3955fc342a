import Testing

@testable import Proofsheet

extension Cell {
  /// The painted runs of glyphs, line by line and from left to right.
  var runs: [GlyphRun] {
    func runs(in items: [DrawItem]) -> [GlyphRun] {
      items.flatMap { item -> [GlyphRun] in
        switch item {
        case .glyphs(let run, _): [run]
        case .group(_, let inner): runs(in: inner)
        default: []
        }
      }
    }
    return runs(in: drawing().items)
  }

  /// What is painted on each baseline.
  var lines: [String] {
    Dictionary(grouping: runs, by: \.origin.y).sorted { $0.key < $1.key }.map { $0.value.map(\.text).joined() }
  }

  /// The file name of each run's font.
  var fontFiles: [String] { runs.map { URL(filePath: $0.face.file).lastPathComponent } }
}

/// The width of a string on one line of the body style.
@MainActor func width(of string: String) throws -> CGFloat { try layOut { Text(verbatim: string) }.size.width }
