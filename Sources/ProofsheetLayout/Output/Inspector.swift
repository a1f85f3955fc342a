import Foundation
import ProofsheetDrawing

/// Lists a placed tree as elements, parents first. Nodes without a kind, such as most modifiers, are passed over.
package struct Inspector {
  /// What a node takes from the nodes around it.
  private struct Surroundings {
    /// The index of the nearest element.
    var parent: Int?
    var transform = CGAffineTransform.identity
    var isVisible = true
    var displacements = 0
    var layers = 0
    var positions = 0
  }

  private var elements: [Element] = []
  /// Nil unless they are wanted.
  private var sightings: [Sighting]?
  private var surroundings = Surroundings()
  /// An identifier on its way down to the view that it names.
  private var waitingName: String?

  var transform: CGAffineTransform { surroundings.transform }

  package static func elements(of root: Node) -> [Element] {
    var inspector = Inspector()
    root.inspect(with: &inspector)
    return inspector.elements
  }

  /// The elements, and every node that is not hidden, parents first.
  package static func sightings(in root: Node) -> (elements: [Element], sightings: [Sighting]) {
    var inspector = Inspector()
    inspector.sightings = []
    root.inspect(with: &inspector)
    return (inspector.elements, inspector.sightings ?? [])
  }

  /// Lists what `body` visits as invisible.
  mutating func unseen(_ body: (inout Inspector) -> Void) {
    let outer = surroundings
    surroundings.isVisible = false
    body(&self)
    surroundings = outer
  }

  /// Lists `node` if it has a kind. With `needsOwnElement`, it is also listed if an identifier is waiting, which must
  /// not pass on to a child with another frame.
  mutating func visit(
    _ node: Node, as kind: Element.Kind? = nil, needsOwnElement: Bool = false, children: Bool = true,
    namingChild childName: String? = nil, transformingChildren childTransform: CGAffineTransform? = nil,
    describe: (inout Element) -> Void = { _ in }
  ) {
    let outer = surroundings
    defer { surroundings = outer }
    if let pose = node.motion?.pose { surroundings.transform = pose.transform.concatenating(outer.transform) }
    if sightings != nil { sight(node) }

    let kindOfNamedView: Element.Kind? = needsOwnElement && waitingName != nil ? .view : nil
    if let kind = kind ?? node.kind ?? kindOfNamedView { list(node, as: kind, describe: describe) }
    if let childName { waitingName = childName }
    guard children else { return }

    if let childTransform { surroundings.transform = childTransform.concatenating(surroundings.transform) }
    let isTransformed = childTransform?.isIdentity == false
    let displacement = node.algorithm(as: Displacement.self)
    if isTransformed || displacement != nil { surroundings.displacements += 1 }
    if case .position = displacement { surroundings.positions += 1 }
    let primary = node.primary
    for child in node.placed {
      let isLayer = primary != nil && primary !== child
      surroundings.layers = isLayer ? outer.layers + 1 : outer.layers
      child.inspect(with: &self)
    }
    guard let motion = node.motion, motion.listsLeaving else { return }
    for former in motion.leavingBelow + motion.leavingAbove { former.inspect(with: &self) }
  }

  private mutating func sight(_ node: Node) {
    let sighting = Sighting(
      node: node, transform: transform, parent: surroundings.parent, element: elements.count,
      isVisible: surroundings.isVisible)
    sightings?.append(sighting)
  }

  /// Appends the node's element, which takes the waiting name and becomes the parent of those that follow.
  private mutating func list(_ node: Node, as kind: Element.Kind, describe: (inout Element) -> Void) {
    var element = Element(kind: kind, position: node.identity.position, frame: node.frame.applying(transform))
    element.identifier = waitingName
    element.source = node.source
    element.isChrome = node.isChrome
    element.offeredWidth = node.placedProposal.width
    element.offeredHeight = node.placedProposal.height
    element.parent = surroundings.parent
    element.depth = surroundings.parent.map { elements[$0].depth + 1 } ?? 0
    element.isVisible = surroundings.isVisible
    element.displacements = surroundings.displacements
    element.layers = surroundings.layers
    element.positions = surroundings.positions
    describe(&element)
    element.clip = element.clip?.applying(transform)

    waitingName = nil
    surroundings.parent = elements.count
    elements.append(element)
  }
}
