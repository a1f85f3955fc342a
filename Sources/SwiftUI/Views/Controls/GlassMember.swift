/// What the modifiers around a panel of glass say about the panels that it belongs with.
struct GlassGrouping: EnvironmentGroup, Equatable {
  struct Union: Equatable {
    var id: AnyHashable
    var namespace: AnyHashable
  }

  /// The identity of the nearest `GlassEffectContainer`.
  var container: StableHash?
  var union: Union?
}

/// The mark that a panel carries inside a `GlassEffectContainer`.
struct GlassMember: TraitKey, Equatable {
  typealias Value = GlassMember

  let grouping: GlassGrouping
  /// Only panels of the same glass are joined.
  let variant: Glass.Variant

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

  private func isJoined(with other: GlassMember) -> Bool { grouping.union != nil && self == other }

  /// What the panel that `node` carries this mark for fills. The hindmost of a union fills the box around them all, so
  /// that it lies behind every label, and the others fill nothing.
  func frame(of node: Node) -> CGRect? {
    guard grouping.union != nil else { return node.frame }
    var root = node
    while let parent = root.parent { root = parent }
    let joined = Self.panels(in: root).filter { isJoined(with: $0.member) }
    guard let hindmost = joined.first else { return node.frame }
    return hindmost.node === node ? joined.reduce(.null) { $0.union($1.node.frame) } : nil
  }

  /// Whether two panels of one container, and not of one union, are nearer to each other than `spacing`.
  static func wouldMelt(in content: Node, spacing: CGFloat) -> Bool {
    let panels = panels(in: content)
    return panels.indices.contains { index in
      let panel = panels[index]
      return panels[..<index].contains { other in
        guard panel.member.grouping.container == other.member.grouping.container else { return false }
        return !panel.member.isJoined(with: other.member)
          && panel.node.frame.isNearer(than: spacing, to: other.node.frame)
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
