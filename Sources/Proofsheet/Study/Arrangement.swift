import SwiftUI

/// How a cell's views are arranged, apart from their sizes: the containers, the branches taken and the views shown.
struct Arrangement {
  struct Part {
    var position: StableHash
    var form: Form
    var branch: StableHash
    var parent: Int?
    var frame: CGRect
    var offeredWidth: CGFloat?
    var template: StableHash
    /// The candidate that a ViewThatFits chose, from 1.
    var option: Int?
    var childCount = 0
    /// The view's identifier, or its first text.
    var title: String?
  }

  private(set) var parts: [Part] = []
  private(set) var signature = StableHash()

  @MainActor init(_ cell: Cell) {
    add(cell.root, parent: nil, title: nil)
    for part in parts { signature = signature.mixed(part.position).mixed(part.branch).mixed(part.form.code) }
  }

  var indexByPosition: [StableHash: Int] {
    Dictionary(parts.enumerated().map { ($1.position, $0) }, uniquingKeysWith: { first, _ in first })
  }

  /// A ViewThatFits and the candidate that it chose make one part.
  private mutating func add(_ node: Node, parent: Int?, title: String?, chooser: (node: Node, option: Int)? = nil) {
    if let primary = node.primary {
      if (node as? EffectNode)?.isHidden == true { return }
      add(primary, parent: parent, title: title ?? node.identifier, chooser: chooser)
      for layer in node.placed where layer !== primary { add(layer, parent: parent, title: nil) }
      return
    }
    if node.kind == .viewThatFits, let chosen = node.placed.first,
      let index = node.children.firstIndex(where: { $0 === chosen })
    {
      return add(
        chosen, parent: parent, title: title, chooser: (chooser?.node ?? node, (chooser?.option ?? 0) * 10 + index + 1))
    }
    let owner = chooser?.node ?? node
    let index = parts.count
    parts.append(
      Part(
        position: owner.identity.position, form: Form(node),
        branch: chooser.map { owner.identity.branches.mixed($0.option) } ?? node.identity.branches,
        parent: parent, frame: owner.frame, offeredWidth: owner.placedProposal.width, template: owner.identity.template,
        option: chooser?.option,
        childCount: node.placed.count, title: title ?? (node as? TextNode)?.string))
    for child in node.placed { add(child, parent: index, title: nil) }
    if let parent, parts[parent].title == nil { parts[parent].title = parts[index].title }
  }
}

extension Node {
  fileprivate var identifier: String? {
    if case .identifier(let name)? = (self as? TraitNode)?.trait { name } else { nil }
  }
}
