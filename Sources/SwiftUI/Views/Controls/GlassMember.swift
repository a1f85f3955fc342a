/// What the modifiers around a panel of glass say about the panels that it belongs with.
struct GlassGrouping: EnvironmentGroup, Equatable {
  struct Union: Equatable {
    var id: AnyHashable
    var namespace: AnyHashable
  }

  /// The identity of the nearest `GlassEffectContainer`.
  var container: StableHash?
  /// That container's.
  var spacing: CGFloat = 0
  var union: Union?
}

/// The mark that a panel carries inside a `GlassEffectContainer`.
struct GlassMember: TraitKey {
  typealias Value = GlassMember

  let grouping: GlassGrouping
  /// Only panels of the same glass are joined.
  let variant: Glass.Variant
  let outline: (CGRect) -> Path

  private struct Panel {
    let member: GlassMember
    let node: Node
  }

  /// From back to front.
  private static func panels(in root: Node) -> [Panel] {
    var panels: [Panel] = []
    root.forEachPlaced { node in
      if let member = node.carried(Self.self) { panels.append(Panel(member: member, node: node)) }
    }
    return panels
  }

  private func isJoined(with other: GlassMember) -> Bool {
    grouping.union != nil && grouping == other.grouping && variant == other.variant
  }

  private func mayMelt(with other: GlassMember) -> Bool {
    grouping.container == other.grouping.container && !isJoined(with: other)
  }

  private static func panels(around node: Node) -> [Panel] { panels(in: Array(node.lineage).last ?? node) }

  /// The outlines of the panels that are near enough to pull at the one that `node` carries this mark for.
  func neighbors(of node: Node) -> [Path] {
    guard grouping.spacing > 0 else { return [] }
    let near = Self.panels(around: node).filter { other in
      guard other.node !== node, mayMelt(with: other.member) else { return false }
      return node.frame.isNearer(than: grouping.spacing, to: other.node.frame)
        && !node.frame.isNearer(than: 0, to: other.node.frame)
    }
    return near.map { $0.member.outline($0.node.frame) }
  }

  /// What the panel that `node` carries this mark for fills. The hindmost of a union fills the box around them all, so
  /// that it lies behind every label, and the others fill nothing.
  func frame(of node: Node) -> CGRect? {
    guard grouping.union != nil else { return node.frame }
    let joined = Self.panels(around: node).filter { isJoined(with: $0.member) }
    guard let hindmost = joined.first else { return node.frame }
    return hindmost.node === node ? joined.reduce(.null) { $0.union($1.node.frame) } : nil
  }

  /// Whether two panels of one container, and not of one union, overlap.
  static func overlap(in content: Node) -> Bool {
    let panels = panels(in: content)
    return panels.indices.contains { index in
      let panel = panels[index]
      return panels[..<index].contains { other in
        panel.member.mayMelt(with: other.member) && panel.node.frame.isNearer(than: 0, to: other.node.frame)
      }
    }
  }
}

extension CGRect {
  /// Less than this is an error of rounding.
  private static let slack: CGFloat = 0.01

  fileprivate func isNearer(than distance: CGFloat, to other: CGRect) -> Bool {
    let across = max(minX - other.maxX, other.minX - maxX)
    let down = max(minY - other.maxY, other.minY - maxY)
    let gap = across > 0 && down > 0 ? hypot(across, down) : max(across, down)
    return gap < distance - Self.slack
  }
}
