import SwiftUI

/// Finds a view by what a user calls it.
extension Cell {
  /// Comparing spellings costs the product of their lengths, and nobody would name a view by a paragraph.
  private static let longestSuggestion = 200
  private static let mostTypesListed = 8

  /// The element and its index. For a type whose body is several views, it is the first, with the frame of them all.
  func find(_ name: String) throws -> (element: Element, index: Int) {
    let (elements, sightings) = scene.read(Inspector.sightings)
    let index = elements.firstIndex { $0.identifier == name } ?? elements.firstIndex { $0.text?.string == name }
    if let index { return (elements[index], index) }

    let uses = TypeUse.all(among: sightings).filter { elements.indices.contains($0.firstElement) }
    let matches = uses.filter { $0.name.matches(name) }
    let bounds = CGRect(origin: .zero, size: size)
    let firstSeen = matches.first { $0.isVisible && !$0.frame.intersection(bounds).isEmpty }
    guard let use = firstSeen ?? matches.first else {
      throw notFound(name, among: elements, types: uses.map(\.name.short).uniqued())
    }
    var element = elements[use.firstElement]
    element.frame = use.frame
    return (element, use.firstElement)
  }

  private func notFound(_ name: String, among elements: [Element], types: [String]) -> ProofsheetError {
    var listed = Array(types.prefix(Self.mostTypesListed))
    if types.count > listed.count { listed.append("\(types.count - listed.count) more") }
    let advice =
      types.isEmpty
      ? "Name it with .accessibilityIdentifier(_:)."
      : "It has \(Spelling.list(listed)). Name any other view with .accessibilityIdentifier(_:)."
    let known = elements.compactMap(\.identifier) + types + elements.compactMap(\.text?.string)
    let hint = Spelling.hint(for: name, in: known.filter { $0.count < Self.longestSuggestion }, otherwise: advice)
    return ProofsheetError(
      "'\(self.name)' has no view with the identifier, text or type '\(name)' at \(variant.summary). \(hint)")
  }
}

/// One place in a cell where a view of the user's own type stands.
private struct TypeUse {
  private struct Key: Hashable {
    let type: ObjectIdentifier
    let position: StableHash
  }

  let name: TypeName
  let firstElement: Int
  let isVisible: Bool
  var frame: CGRect

  /// Outer views first.
  static func all(among sightings: [Sighting]) -> [TypeUse] {
    var names: [ObjectIdentifier: TypeName] = [:]
    var indices: [Key: Int] = [:]
    var uses: [TypeUse] = []
    for sighting in sightings {
      for instance in sighting.node.instances.reversed() {
        let key = Key(type: ObjectIdentifier(instance.type), position: instance.position)
        let name = names[key.type] ?? TypeName(instance.type)
        names[key.type] = name
        guard name.isUsers else { continue }
        if let index = indices[key] {
          uses[index].frame = uses[index].frame.union(sighting.frame)
          continue
        }
        indices[key] = uses.count
        uses.append(
          TypeUse(name: name, firstElement: sighting.element, isVisible: sighting.isVisible, frame: sighting.frame))
      }
    }
    return uses
  }
}

/// A type's module, the types around it and its own name, without generic arguments.
private struct TypeName {
  private let parts: [String]

  init(_ type: Any.Type) {
    var plain = String(reflecting: type)
    // Parentheses hold what the runtime says of a private type's or an extension's context.
    let innermostBrackets = /<[^<>]*>|\([^()]*\):?|->/
    while plain.contains(innermostBrackets) { plain.replace(innermostBrackets, with: "") }
    parts = plain.split(separator: ".").map(String.init)
  }

  var short: String { parts.last ?? "" }
  var isUsers: Bool { !["SwiftUI", "ProofsheetDrawing"].contains(parts.first) && !short.hasPrefix("_") }

  /// `Header`, `Card.Header` and `Shop.Card.Header` all match the last.
  func matches(_ typed: String) -> Bool {
    let wanted = typed.components(separatedBy: ".")
    return parts.suffix(wanted.count).elementsEqual(wanted)
  }
}
