import ProofsheetRender
import SwiftUI

/// Text that is too faint against the pixels behind it, by the ratios of WCAG 2, level AA.
@MainActor enum ContrastRule: Rule {
  private static let leastRatio = 4.5
  private static let leastRatioOfLargeText = 3.0
  private static let largeSize: CGFloat = 18
  private static let largeBoldSize: CGFloat = 14
  /// Below this, the text can hardly be seen at all.
  private static let leastVisibleRatio = 1.5
  /// What is painted over a text more strongly than this dims it on purpose.
  private static let leastDimming = 0.15

  static func faults(in inspection: Inspection) throws -> [Fault] {
    let candidates = inspection.texts.filter { isJudged($0, in: inspection) }
    guard !candidates.isEmpty else { return [] }
    let pixels = try TextPixels(of: inspection.cell)
    let stock = StockColors(system: inspection.cell.variant.os)
    return candidates.compactMap { index in
      guard let node = inspection.nodes[index] as? TextNode,
        let sample = pixels.faintSample(at: visibleGlyphs(of: index, in: inspection))
      else { return nil }
      let needed = isLarge(node.firstSpan) ? leastRatioOfLargeText : leastRatio
      guard sample.ratio < needed, !isCovered(index, in: inspection) else { return nil }
      let paint = inspection.cell.scene.read { _ in node.firstPaint }
      let control = inspection.ancestors(of: index).first { inspection.elements[$0].kind == .control }
      if let control, hasStockPanel(control, under: index, in: inspection), sample.ratio >= leastVisibleRatio {
        return nil
      }
      if case .color(let color) = paint, stock.passes(color, on: sample.ground, isInControl: control != nil) {
        return nil
      }
      return fault(of: index, sample: sample, needing: needed, in: inspection)
    }
  }

  private static func fault(of index: Int, sample: TextPixels.Sample, needing needed: Double, in inspection: Inspection)
    -> Fault
  {
    let ratio = (sample.ratio * 10).rounded(.down) / 10
    var fault = inspection.fault(
      .lowContrast, isError: sample.ratio < leastVisibleRatio, at: index, amount: needed / sample.ratio,
      "\(inspection.name(of: index)) has a contrast of \(ratio.label) to 1, \(sample.ink.hexCode) on \(sample.ground.hexCode), and needs \(needed.label)",
      hint: sample.ratio < leastVisibleRatio
        ? "Use colours that both follow the appearance, or neither."
        : "Make the text or what lies behind it darker or lighter.")
    // A colour is usually a token, so a file has one finding for each. What the text is painted with stands for it.
    let paint = inspection.cell.scene.read { _ in (inspection.nodes[index] as? TextNode)?.firstPaint }
    if case .color(let color) = paint, let file = inspection.elements[index].source?.line.file {
      fault.sharedCause = "colour \(file) \(color.hexCode) \(color.alpha.label)"
    }
    return fault
  }

  /// Emoji have their own colours, and a redacted or clear text is not there to be read.
  private static func isJudged(_ index: Int, in inspection: Inspection) -> Bool {
    let element = inspection.elements[index]
    guard let text = element.text, !text.isStock, text.string.contains(where: { $0.isLetter || $0.isNumber }) else {
      return false
    }
    return inspection.nodes[index]?.accessibilityFacts?.isEnabled != false
      && inspection.painted.run(of: element)?.isLegible == true
  }

  private static func isLarge(_ span: TextSpan?) -> Bool {
    guard let span else { return false }
    return span.size >= (span.typeface.weight >= Typeface.Weight.semibold ? largeBoldSize : largeSize)
  }

  private static func visibleGlyphs(of index: Int, in inspection: Inspection) -> [CGPoint] {
    let window = inspection.lineage(index).compactMap { inspection.elements[$0].clip }.reduce(inspection.bounds) {
      $0.intersection($1)
    }
    return (inspection.elements[index].ink?() ?? []).map(\.center).filter(window.contains)
  }

  /// Whether something is painted over it, such as a bar or a scrim.
  private static func isCovered(_ text: Int, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    let center = elements[text].frame.center
    // What lies over the text follows one of the views around it.
    let later = inspection.lineage(text).flatMap {
      elements.indices[inspection.descendants(of: $0).upperBound...].prefix(Tolerance.neighbours)
    }
    return later.contains { index in
      guard elements[index].isVisible, elements[index].frame.contains(center) else { return false }
      if elements[index].kind == .image { return true }
      guard elements[index].isFill, let (path, opacity) = inspection.nodes.fill(of: index) else { return false }
      return opacity > leastDimming && path.contains(center)
    }
  }

  /// Whether the look draws the ground, as for a bordered button.
  private static func hasStockPanel(_ control: Int, under text: Int, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    let before = (control..<text).suffix(Tolerance.neighbours)
    return before.last { elements[$0].isFill && elements[$0].frame.contains(elements[text].frame.center) }.map {
      elements[$0].isChrome
    } ?? false
  }
}

/// Apple's own choices, which the user is not asked to better.
private struct StockColors {
  /// A system background, or a fill or a material over one, is a grey that is at least this near to white or black.
  private static let groundDistance = 0.25
  private static let groundChroma = 0.04

  let system: OSVersion

  func passes(_ color: RGBA, on ground: RGBA, isInControl: Bool) -> Bool {
    let parts = [ground.red, ground.green, ground.blue]
    guard let low = parts.min(), let high = parts.max(), high - low <= Self.groundChroma else { return false }
    guard high <= Self.groundDistance || low >= 1 - Self.groundDistance else { return false }
    var environment = EnvironmentValues()
    environment.systemVersion = system.version
    environment.colorScheme = high <= Self.groundDistance ? .dark : .light
    let labels: [UIColor] = [.label, .secondaryLabel, .tertiaryLabel, .placeholderText, .link, .systemBlue]
    return (labels + (isInControl ? [.systemRed] : [])).contains { Color($0).rgba(in: environment) == color }
  }
}
