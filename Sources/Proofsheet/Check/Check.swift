import ProofsheetRender
import SwiftUI

public struct CheckOptions: Sendable {
  /// Kinds that are not reported.
  public var ignored: Set<Finding.Kind>
  /// A control smaller than this both ways is a small target.
  public var minimumTarget: CGFloat

  public init(ignoring ignored: Set<Finding.Kind> = [], minimumTarget: CGFloat = 24) {
    self.ignored = ignored
    self.minimumTarget = minimumTarget
  }
}

extension Proof {
  /// Looks for broken layout, by default at every whole width from 320 to 1366 and all type sizes.
  public func check(_ matrix: Matrix = Matrix(), options: CheckOptions = CheckOptions()) throws -> [Finding] {
    let auditor = Auditor(try Studio(self, matrix), options: options)
    return Finding.merged(try matrix.rows(typeSizes: DynamicTypeSize.allCases).indices.flatMap(auditor.findings))
  }
}

/// Applies the rules to cells. It keeps findings and no cells, so memory does not grow with the matrix.
@MainActor package final class Auditor {
  private static let rules: [any Rule.Type] = [
    OverflowRule.self, ClippedRule.self, OverlapRule.self, TruncatedRule.self, WordBrokenRule.self,
    SmallTargetRule.self, FixedFontRule.self,
  ]

  private let studio: Studio
  private let options: CheckOptions
  private var waivers = Waivers()
  private var ascents: [DynamicTypeSize: [StableHash: CGFloat]] = [:]

  package init(_ studio: Studio, options: CheckOptions) {
    self.studio = studio
    self.options = options
  }

  private func variants(inRow index: Int) -> [Variant] {
    let row = studio.matrix.rows(typeSizes: DynamicTypeSize.allCases)[index]
    let widths = Matrix.sweptWidths.map { CGFloat($0) }
    return studio.matrix.columns(of: row, canvas: studio.proof.canvas, widths: widths)
  }

  package func findings(inRow row: Int) throws -> [Finding] {
    var findings = [Finding]()
    var indices = [String: Int]()
    for (column, variant) in variants(inRow: row).enumerated() {
      for fault in try faults(in: studio.cell(variant)) {
        let found = Finding(
          preview: studio.proof.name, kind: fault.kind, severity: fault.isError ? .error : .warning,
          message: fault.message, hint: fault.hint,
          source: fault.source ?? studio.proof.source, cause: fault.cause, amount: fault.amount, worst: [row, column])
        let index = indices[fault.kind.rawValue + fault.cause] ?? findings.count
        if index == findings.count {
          indices[fault.kind.rawValue + fault.cause] = index
          findings = findings + [found]
        }
        findings[index].absorb(worstOf: found)
        Self.add(variant, to: &findings[index].places)
      }
    }
    return findings
  }

  private static func add(_ variant: Variant, to places: inout [Finding.Place]) {
    let settings = (variant.device.map { [$0.identifier] } ?? []) + variant.settings
    if places.last?.settings != settings {
      places.append(.init(typeSizeIndex: variant.typeSize.rawValue, settings: settings, widths: []))
    }
    var start = variant.width
    if let last = places[places.count - 1].widths.last, (0...1).contains(variant.width - last.upperBound) {
      start = places[places.count - 1].widths.removeLast().lowerBound
    }
    places[places.count - 1].widths.append(start...variant.width)
  }

  /// One for each cause.
  func faults(in cell: Cell) throws -> [Fault] {
    let inspection = Inspection(cell, minimumTarget: options.minimumTarget) { try self.ascents(unlike: cell.variant) }
    var faults = try Self.rules.flatMap { try $0.faults(in: inspection) }
    guard !faults.isEmpty else { return [] }
    // Text that is clipped or overlaps because it outgrew a frame has the same cause as that overflow.
    for index in faults.indices where faults[index].kind.rank > 0 {
      let related = faults.first { other in
        other.kind.rank < faults[index].kind.rank && [.overflow, .overlap].contains(other.kind)
          && other.victims.contains(where: faults[index].victims.contains)
      }
      if let related {
        faults[index].cause = related.cause
        faults[index].guilty = related.guilty
      }
    }
    for index in faults.indices { faults[index].source = inspection.elements[faults[index].guilty].source?.line }
    let waived = faults.filter { fault in
      let lines = ([fault.guilty] + fault.victims).flatMap(inspection.lineage).compactMap {
        inspection.elements[$0].source?.line
      }
      return options.ignored.contains(fault.kind) || waivers.waives(fault.kind, at: lines)
    }
    var kept: [Fault] = []
    for fault in faults where !waived.contains(where: { $0.cause == fault.cause && $0.kind.rank >= fault.kind.rank }) {
      guard let twin = kept.firstIndex(where: { $0.cause == fault.cause }) else {
        kept.append(fault)
        continue
      }
      let boxes = kept[twin].boxes + fault.boxes
      if fault.weight > kept[twin].weight { kept[twin] = fault }
      kept[twin].boxes = boxes
    }
    return kept
  }

  /// Each text's ascent at a very different type size.
  private func ascents(unlike variant: Variant) throws -> [StableHash: CGFloat] {
    let size = variant.typeSize >= .xLarge ? DynamicTypeSize.xSmall : .accessibility5
    if let known = ascents[size] { return known }
    let texts = try studio.cell(variant.with { $0.typeSize = size }).elements.compactMap { text in
      text.ascent.map { (text.position, $0) }
    }
    ascents[size] = Dictionary(texts) { first, _ in first }
    return ascents[size] ?? [:]
  }

  /// Writes a picture of a finding's worst case, and returns its path.
  package func writePicture(of finding: Finding, number: Int, to folder: OutputFolder) throws -> String {
    let cell = try studio.cell(variants(inRow: finding.worst[0])[finding.worst[1]])
    var drawing = cell.drawing()
    drawing.items += try faults(in: cell).filter { $0.cause == finding.cause }.flatMap { $0.mark(in: cell) }
    let tile = SheetPage.Tile(
      variant: cell.variant, drawing: drawing, faults: [(finding.message, finding.severity == .error)])
    let figure = VStack(alignment: .leading, spacing: 10) {
      Text("\(finding.preview) at \(cell.variant.summary)").font(Theme.heading)
      TileView(tile: tile, descriptions: [])
      Text(finding.hint).foregroundStyle(Theme.quietInk)
    }
    let picture = try Typesetter(appearance: .light, scale: 2).draw(
      figure.frame(width: max(320, drawing.size.width), alignment: .leading).padding(24).background(Theme.paper))
    return try folder.write(
      picture.png(scale: 2), named: "\(studio.proof.fileStem).\(number)-\(finding.kind.rawValue).png"
    ).path
  }
}
