import Foundation
import ProofsheetDrawing

/// Lists a placed tree as elements, parents first.
package struct Inspector {
  private var elements: [Element] = []
  private var parent: Int?
  /// An identifier on its way down to the view that it names.
  private var name: String?
  private var isVisible = true
  private var displacements = 0
  private var layers = 0
  private(set) var transform = CGAffineTransform.identity

  package static func elements(of root: Node) -> [Element] {
    var inspector = Inspector()
    root.inspect(with: &inspector)
    return inspector.elements
  }

  mutating func unseen(_ body: (inout Inspector) -> Void) {
    let wasVisible = isVisible
    isVisible = false
    body(&self)
    isVisible = wasVisible
  }

  /// Lists `node` if it has a kind. With `needsOwnElement`, it is also listed if an identifier is waiting, which must
  /// not pass on to a child with another frame.
  mutating func visit(
    _ node: Node, as kind: Element.Kind? = nil, needsOwnElement: Bool = false, children: Bool = true,
    namingChild childName: String? = nil, transformingChildren inner: CGAffineTransform? = nil,
    describe: (inout Element) -> Void = { _ in }
  ) {
    let outerParent = parent
    let outerTransform = transform
    if let kind = kind ?? node.kind ?? (needsOwnElement && name != nil ? .view : nil) {
      var element = Element(kind: kind, position: node.identity.position, frame: node.frame.applying(transform))
      element.identifier = name
      element.parent = parent
      element.source = node.source
      element.offeredWidth = node.placedProposal.width
      element.offeredHeight = node.placedProposal.height
      element.depth = parent.map { elements[$0].depth + 1 } ?? 0
      element.isVisible = isVisible
      element.displacements = displacements
      element.layers = layers
      describe(&element)
      element.clip = element.clip?.applying(transform)
      name = nil
      parent = elements.count
      elements.append(element)
    }
    if let childName { name = childName }
    if let inner { transform = inner.concatenating(transform) }
    let displaces = inner?.isIdentity == false || (node as? LayoutNode)?.algorithm is Displacement ? 1 : 0
    displacements += displaces
    for child in node.placed where children {
      let isLayer = node.primary.map { $0 !== child } == true ? 1 : 0
      layers += isLayer
      child.inspect(with: &self)
      layers -= isLayer
    }
    displacements -= displaces
    parent = outerParent
    transform = outerTransform
  }
}
