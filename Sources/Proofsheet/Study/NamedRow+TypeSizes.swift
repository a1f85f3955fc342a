import SwiftUI

extension [NamedRow] {
  /// What the type size changes at the standard widths: a title and a change to each line, such as "at 320, 402 pt" and
  /// "accessibility1  row → column". Widths at which the same happens share their lines.
  package var changesOfTypeSize: [(title: String, changes: [String])] {
    map(\.settings).uniqued().flatMap { settings in
      let rows = filter { $0.settings == settings }.sorted { $0.typeSize < $1.typeSize }
      let changes = rows.telltaleWidths.map { (width: $0, lines: rows.changes(at: $0)) }
      return changes.map(\.lines).uniqued().filter { !$0.isEmpty }.map { lines in
        let widths = changes.filter { $0.lines == lines }.map { String($0.width) }.joined(separator: ", ")
        return (title: (["at \(widths) pt"] + settings).joined(separator: ", "), changes: lines)
      }
    }
  }

  /// The standard widths that were tried, and the two ends, where the rarest changes show.
  private var telltaleWidths: [Int] {
    guard let tried = first?.widths else { return [] }
    let standard = Matrix.standardWidths.map { Int($0) }.filter(tried.contains)
    return ([tried.lowerBound] + standard + [tried.upperBound]).uniqued()
  }

  private func changes(at width: Int) -> [String] {
    let names = map { row in row.regions.first { $0.widths.contains(width) }?.arrangement ?? "" }
    return indices.dropFirst().filter { names[$0] != names[$0 - 1] }.map { index in
      "from \(self[index].typeSize)  \(names[index - 1]) → \(names[index])"
    }
  }
}
