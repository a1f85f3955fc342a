import SwiftUI

/// A cell's containers, the branches that it took and the views that it shows, copied out of its nodes.
struct Structure: Sendable {
  struct Part: Sendable {
    /// The view's place in the source, whichever branches were taken on the way to it.
    var position: StableHash
    var formation: Formation
    var branch: StableHash
    /// The index of the enclosing part.
    var parent: Int?
    var frame: CGRect
    var offeredWidth: CGFloat?
    /// The same for the copies of this view in the rows of a ForEach.
    var template: StableHash
    /// The candidate that a ViewThatFits chose, from 1. Where that is a ViewThatFits too, each adds a digit.
    var candidate: Int?
    var childCount: Int
    /// The view's identifier, or its first text.
    var title: String?
  }

  /// A ViewThatFits on the way down to the candidate that it chose. Together they make one part.
  private struct Chooser {
    private static let radix = 10

    let node: Node
    let candidate: Int

    init(_ node: Node, childIndex: Int, inside outer: Chooser?) {
      self.node = outer?.node ?? node
      candidate = (outer?.candidate ?? 0) * Self.radix + childIndex + 1
    }

    var branch: StableHash { node.identity.branches.mixed(candidate) }
  }

  /// Parents come before their children.
  private(set) var parts: [Part] = []
  /// Equal for two structures that differ only in their sizes and texts.
  private(set) var signature = StableHash()

  @MainActor init(_ cell: Cell) {
    cell.scene.read { root in add(root, parent: nil, title: nil, chooser: nil) }
    for part in parts {
      signature = signature.mixed(part.position).mixed(part.branch).mixed(part.formation.stableHash)
    }
  }

  func part(at position: StableHash) -> Part? { parts.first { $0.position == position } }

  func parent(of part: Part) -> Part? { part.parent.map { parts[$0] } }

  private mutating func add(_ node: Node, parent: Int?, title: String?, chooser: Chooser?) {
    if let primary = node.primary {
      // A modifier is no part, but its overlays and backgrounds are.
      guard !node.hidesContent else { return }
      add(primary, parent: parent, title: title ?? node.identifier, chooser: chooser)
      for layer in node.placed where layer !== primary {
        add(layer, parent: parent, title: nil, chooser: nil)
      }
    } else if let index = node.indexOfChosenCandidate {
      let inner = Chooser(node, childIndex: index, inside: chooser)
      add(node.children[index], parent: parent, title: title, chooser: inner)
    } else {
      addPart(for: node, parent: parent, title: title, chooser: chooser)
    }
  }

  private mutating func addPart(for node: Node, parent: Int?, title: String?, chooser: Chooser?) {
    let owner = chooser?.node ?? node
    let index = parts.count
    parts.append(
      Part(
        position: owner.identity.position,
        formation: Formation(node),
        branch: chooser?.branch ?? node.identity.branches,
        parent: parent,
        frame: owner.frame,
        offeredWidth: owner.placedProposal.width,
        template: owner.identity.template,
        candidate: chooser?.candidate,
        childCount: node.placed.count,
        title: title ?? (node as? TextNode)?.string))
    for child in node.placed {
      add(child, parent: index, title: nil, chooser: nil)
    }
    if let parent, parts[parent].title == nil {
      parts[parent].title = parts[index].title
    }
  }
}

extension Node {
  fileprivate var identifier: String? {
    if case .identifier(let name)? = (self as? TraitNode)?.trait { name } else { nil }
  }

  fileprivate var hidesContent: Bool { (self as? EffectNode)?.isHidden == true }

  /// Nil unless this is a ViewThatFits.
  fileprivate var indexOfChosenCandidate: Int? {
    guard kind == .viewThatFits, let chosen = placed.first else { return nil }
    return children.firstIndex { $0 === chosen }
  }
}
