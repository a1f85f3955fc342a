import SwiftUI

/// A shape that outgrows its frame or its geometry reader, and meets text outside it.
@MainActor enum SpillRule: Rule {
  /// A fainter shape is a wash, through which text can be read.
  private static let leastOpacity = 0.3

  static func faults(in inspection: Inspection) -> [Fault] {
    let elements = inspection.elements
    return elements.indices.compactMap { index in
      guard elements[index].isFill, elements[index].isVisible, !elements[index].isChrome,
        let holder = outgrownHolder(of: index, in: inspection),
        let text = inspection.texts(beside: holder).first(where: { meets(index, $0, outside: holder, in: inspection) })
      else { return nil }
      let amount =
        Axis.allCases.map { elements[index].frame.excess(over: elements[holder].frame, along: $0) }.max() ?? 0
      let hint =
        elements[holder].kind == .geometryReader
        ? "A GeometryReader does not grow with its content: give it a frame or an aspect ratio."
        : "Let the frame grow with the shape, or add .clipped()."
      return inspection.fault(
        .overlap, isError: false, at: holder, victims: [index, text], amount: amount,
        "A shape reaches \(amount.rounded(.up).label) pt past its frame, and meets \(inspection.name(of: text))",
        hint: hint)
    }
  }

  /// What is moved, clipped, or in a background or an overlay may be of any size.
  private static func outgrownHolder(of shape: Int, in inspection: Inspection) -> Int? {
    let own = inspection.elements[shape]
    for ancestor in inspection.ancestors(of: shape) {
      let around = inspection.elements[ancestor]
      guard around.layers == own.layers, around.displacements == own.displacements, around.clip == nil else {
        return nil
      }
      guard !around.isChrome, around.kind == .geometryReader || (around.kind == .frame && !around.axes.isEmpty) else {
        continue
      }
      if Axis.allCases.contains(where: { own.frame.excess(over: around.frame, along: $0) > Tolerance.slight }) {
        return around.frame.isEmpty ? nil : ancestor
      }
    }
    return nil
  }

  private static func meets(_ shape: Int, _ text: Int, outside holder: Int, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    guard elements[shape].frame.intersects(elements[text].frame),
      !elements[holder].frame.intersects(elements[text].frame)
    else {
      return false
    }
    // Only a stack promises to keep its children apart.
    let container = inspection.ancestors(of: holder).first { inspection.descendants(of: $0).contains(text) }
    guard let container, [.hstack, .vstack, .grid].contains(elements[container].kind) else { return false }
    guard let (path, opacity) = inspection.nodes.fill(of: shape), opacity >= leastOpacity else { return false }
    return elements[text].ink?().contains { path.contains($0.center) } ?? false
  }
}
