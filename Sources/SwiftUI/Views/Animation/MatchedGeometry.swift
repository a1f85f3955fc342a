/// - Support: exact
public struct MatchedGeometryProperties: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let position = Self(rawValue: 1 << 0)
  public static let size = Self(rawValue: 1 << 1)
  public static let frame = position.union(size)
}

/// What ties a view's frame to those of others.
package struct MatchedGeometry: TraitKey {
  package typealias Value = MatchedGeometry

  package struct Key: Hashable {
    fileprivate let id: AnyHashable
    fileprivate let namespace: Namespace.ID
  }

  package let key: Key
  package let isSource: Bool
  fileprivate let properties: MatchedGeometryProperties
  fileprivate let anchor: UnitPoint

  /// Places its node again, offering it a frame's size and meeting that frame's anchor.
  package func place(_ node: Node, at frame: CGRect) {
    let proposal = properties.contains(.size) ? ProposedViewSize(frame.size) : node.placedProposal
    let wanted = anchor.point(in: properties.contains(.position) ? frame : node.frame)
    let own = anchor.point(in: CGRect(origin: .zero, size: node.size(for: proposal)))
    node.place(at: wanted.moved(x: -own.x, y: -own.y), proposal: proposal, safeArea: node.safeArea, in: node.parent)
  }

  /// Puts each view that is no source where its source is.
  static func moveFollowers(in root: Node) {
    var sources: [Key: CGRect] = [:]
    var followers: [(node: Node, match: MatchedGeometry)] = []
    root.forEachPlaced { node in
      guard let match = node.carried(Self.self) else { return }
      if match.isSource { sources[match.key] = node.frame } else { followers.append((node, match)) }
    }
    for (node, match) in followers {
      if let frame = sources[match.key] { match.place(node, at: frame) }
    }
  }
}

/// - Support: approximate
extension View {
  public func matchedGeometryEffect(
    id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    let key = MatchedGeometry.Key(id: AnyHashable(id), namespace: namespace)
    return trait(
      MatchedGeometry.self, MatchedGeometry(key: key, isSource: isSource, properties: properties, anchor: anchor)
    )
    .changingContext { if !isSource { $0.session.note(.followers) } }
  }
}
