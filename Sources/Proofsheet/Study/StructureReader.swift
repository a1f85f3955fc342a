import SwiftUI

/// Walks a cell's nodes, and keeps a part for each view that the user wrote.
///
/// A control, a list or a bar is one part. What the look builds it from is passed over, but for the containers and the
/// conditions that the user put inside it.
@MainActor struct StructureReader {
  /// What a node takes from the nodes around it.
  private struct Surroundings {
    var parent: Int?
    /// An identifier on its way down to the view that it names.
    var title: String?
    var chooser: Chooser?
    /// The path of the stock view that the node is in, unless a container of the user's lies between.
    var stockView: WrittenPath?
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

    var branch: StableHash { node.identity.written.branches.mixed(candidate) }
  }

  private(set) var parts: [Structure.Part] = []
  /// Each part's node: for a ViewThatFits its own, and not its candidate's.
  private(set) var nodes: [Node] = []
  /// How many parts have had each place so far. A control's label and its value can share one.
  private var occurrences: [StableHash: Int] = [:]

  init(_ cell: Cell) {
    cell.scene.read { root in visit(root, in: Surroundings()) }
  }

  func node(at position: StableHash) -> Node? { parts.firstIndex { $0.position == position }.map { nodes[$0] } }

  private mutating func visit(_ node: Node, in surroundings: Surroundings) {
    if let stock = node.carried(StockArrangement.self) {
      let origin = Origin(typeName: stock.name, source: node.source?.line)
      add(node, as: Formation(stock.form), origin: origin, isStock: true, in: surroundings)
    } else if node.kind == .control {
      add(node, as: .other(.control), origin: Origin(node), isStock: true, in: surroundings)
    } else if let primary = node.primary {
      visit(modifier: node, of: primary, in: surroundings)
    } else if node.identity.written.isImplicit {
      for child in node.placed { visit(child, in: surroundings) }
    } else if node.isChrome {
      add(node, as: .other(.view), origin: Origin(node), isStock: true, in: surroundings)
    } else if let index = node.indexOfChosenCandidate {
      var inner = surroundings
      inner.chooser = Chooser(node, childIndex: index, inside: surroundings.chooser)
      visit(node.children[index], in: inner)
    } else {
      add(node, as: Formation(node), origin: Origin(node), isStock: false, in: surroundings)
    }
  }

  /// A modifier is no part, but its overlays and backgrounds are.
  private mutating func visit(modifier: Node, of primary: Node, in surroundings: Surroundings) {
    guard !modifier.hidesContent else { return }
    var inner = surroundings
    inner.title = surroundings.title ?? modifier.identifier
    visit(primary, in: inner)

    var beside = Surroundings(parent: surroundings.parent, stockView: surroundings.stockView)
    if modifier.isChrome, beside.stockView == nil { beside.stockView = modifier.identity.written }
    for layer in modifier.placed where layer !== primary { visit(layer, in: beside) }
  }

  private mutating func add(
    _ node: Node, as formation: Formation, origin: @autoclosure () -> Origin, isStock: Bool,
    in surroundings: Surroundings
  ) {
    let owner = surroundings.chooser?.node ?? node
    let path = owner.identity.written
    let isShownByUser = surroundings.stockView.map { path.isConditional && path != $0 && !owner.isChrome } ?? true
    guard isShownByUser || formation.isContainer || surroundings.chooser != nil else {
      return passOver(node, in: surroundings)
    }

    let parent = surroundings.parent.map { parts[$0] }
    let place = path.place.mixed(parent?.position ?? StableHash())
    let occurrence = occurrences[place, default: 0]
    occurrences[place] = occurrence + 1
    let index = parts.count
    nodes.append(owner)
    parts.append(
      Structure.Part(
        position: place.mixed(occurrence),
        template: path.template.mixed(parent?.template ?? StableHash()).mixed(occurrence),
        formation: formation,
        branch: surroundings.chooser?.branch ?? path.branches,
        parent: surroundings.parent,
        frame: owner.frame,
        isShownByUser: isShownByUser,
        candidate: surroundings.chooser?.candidate,
        childCount: node.placed.count,
        title: surroundings.title ?? node.shownText,
        origin: origin()))

    let inner = Surroundings(parent: index, stockView: isStock ? node.identity.written : nil)
    for child in node.placed { visit(child, in: inner) }
    offer(title: parts[index].title, to: surroundings.parent)
  }

  private mutating func passOver(_ node: Node, in surroundings: Surroundings) {
    offer(title: node.shownText, to: surroundings.parent)
    let inner = Surroundings(parent: surroundings.parent, stockView: surroundings.stockView)
    for child in node.placed { visit(child, in: inner) }
  }

  private mutating func offer(title: String?, to part: Int?) {
    if let part, parts[part].title == nil { parts[part].title = title }
  }
}

extension Node {
  fileprivate var identifier: String? {
    if case .identifier(let name)? = (self as? TraitNode)?.trait { name } else { nil }
  }

  fileprivate var hidesContent: Bool { (self as? EffectNode)?.isHidden == true }

  /// Nil unless this is a text with a letter or a digit in it.
  var shownText: String? {
    guard let string = (self as? TextNode)?.string else { return nil }
    return string.contains { $0.isLetter || $0.isNumber } ? string : nil
  }

  /// Nil unless this is a ViewThatFits.
  var indexOfChosenCandidate: Int? {
    guard kind == .viewThatFits, let chosen = placed.first else { return nil }
    return children.firstIndex { $0 === chosen }
  }
}
