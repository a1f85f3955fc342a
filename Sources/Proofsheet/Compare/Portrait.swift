import ProofsheetRender
import SwiftUI

/// All that a comparison of two revisions knows of one preview on one side.
package struct Portrait: Codable, Sendable {
  struct View: Codable, Sendable {
    /// The variant's identifier.
    var name: String
    var record: LayoutRecord
    var png: Data
    var scale: CGFloat
    var likeness: StableHash
  }

  struct Fault: Codable, Sendable {
    var message: String
    /// The rule, and the kind of view that it blames.
    var kind: String
    var source: SourceLine?
    /// Such as "accessibility3 to accessibility5, 320–344 pt".
    var extent: String
  }

  /// The breakpoints of one type size, system and locale.
  struct Row: Codable, Sendable {
    var title: String
    var isDefaultSize: Bool
    var widths: [Int]
    /// For each width, such as "column to row".
    var flips: [String]
  }

  let name: String
  /// The previewed file. The two sides must spell it alike.
  package var file: String
  let views: [View]
  let faults: [Fault]
  let rows: [Row]

  /// Breakpoints and faults are those of a sheet's map.
  @MainActor package init(of proof: Proof, in matrix: Matrix) throws {
    let studio = try Studio(proof, matrix.on(deviceOf: proof))
    name = proof.name
    file = proof.source?.file ?? ""
    views = try studio.variants().map { variant in
      let snapshot = try Snapshot(studio.cell(variant), of: proof, storage: .both, tools: "")
      return proof.untimed {
        View(
          name: variant.identifier, record: snapshot.record, png: snapshot.bitmap?.png(scale: snapshot.scale) ?? Data(),
          scale: snapshot.scale, likeness: snapshot.likeness)
      }
    }
    let maps = try Surveyor(studio).study(findingFaults: true).maps
    faults = maps.flatMap(\.faults).map(Fault.init)
    rows = maps.flatMap(\.rows).map(Row.init)
  }

  var unnumberedName: String { name.replacing(/\s\d+$/, with: "") }
  var likeness: [StableHash] { views.map(\.likeness) }
  private var texts: Set<String> { Set(views.first?.record.entries.compactMap(\.text) ?? []) }

  func sharesMostTexts(with other: Portrait) -> Bool {
    2 * texts.intersection(other.texts).count > texts.union(other.texts).count
  }
}

extension Portrait.Fault {
  fileprivate init(_ fault: MappedFault) {
    let sizes = [fault.typeSizes.first, fault.typeSizes.last].compactMap(\.self).uniqued().map { "\($0)" }
    let widths = [fault.widths.lowerBound, fault.widths.upperBound].uniqued().map(String.init)
    self.init(
      message: fault.message, kind: fault.cause.split(separator: " ").prefix(2).joined(separator: " "),
      source: fault.source, extent: "\(sizes.joined(separator: " to ")), \(widths.joined(separator: "–")) pt")
  }
}

extension Portrait.Row {
  fileprivate init(_ row: Study.Row) {
    self.init(
      title: (["\(row.variant.typeSize)"] + row.variant.settings).joined(separator: ", "),
      isDefaultSize: row.variant.typeSize == .large, widths: row.boundaries.map(\.width),
      flips: row.boundaries.map { "\($0.below.words) to \($0.above.words)" })
  }
}
