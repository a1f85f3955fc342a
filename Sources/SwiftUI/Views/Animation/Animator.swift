/// Hands views the `animatableData` of the frame that is being drawn.
@MainActor package final class Animator {
  /// By a carrier's identity: its data before the change, and how far it has come from there.
  package var blends: [StableHash: (origin: AnimatedData, progress: Double)] = [:]

  package init() {}
}

/// The `animatableData` with which a node was made. Nodes carry it only while a change is filmed.
package struct AnimatedData: TraitKey {
  package typealias Value = AnimatedData

  /// What follows from the data, and so must not be blended a second time.
  package enum Reach {
    case shape
    /// The effect that is the carrier's child.
    case effect
    /// A view's or a modifier's whole body.
    case body
  }

  fileprivate let data: any VectorArithmetic
  package let reach: Reach

  package func differs(from other: AnimatedData) -> Bool {
    func differs<Data: VectorArithmetic>(_ data: Data) -> Bool { (other.data as? Data).map { $0 != data } ?? false }
    return differs(data)
  }
}

extension _ViewContext {
  /// Resolves content from data that a film blends. Outside a film, the data is used as it is.
  func resolve<Data: VectorArithmetic>(
    animating data: Data, reach: AnimatedData.Reach, into list: inout _NodeList,
    _ content: (Data, inout _NodeList) -> Void
  ) {
    guard let animator = session.animator, Data.self != EmptyAnimatableData.self else { return content(data, &list) }
    let own = entering(.wrapper(depth: depth)).entering(.property(offset: 2))
    var shown = data
    if let blend = animator.blends[own.identity.state], let origin = blend.origin.data as? Data {
      shown = origin.interpolated(towards: data, amount: blend.progress)
    }
    let start = list.nodes.count
    content(shown, &list)
    for index in start..<list.nodes.count {
      let node = list.nodes[index]
      var carrier = around(node, isAlone: false)
      if index == start { carrier.identity = node.identity.withState(of: own.identity) }
      list.nodes[index] = carrier.adopt(
        TraitNode(AnimatedData.self, AnimatedData(data: shown, reach: reach), child: node))
    }
  }

  /// The same for a view or a modifier, if it is animatable. A shape is left to the view that paints it.
  func resolve<Owner>(animating owner: Owner, into list: inout _NodeList, _ content: (Owner, inout _NodeList) -> Void) {
    guard session.animator != nil, !(owner is any Shape), let animatable = owner as? any Animatable else {
      return content(owner, &list)
    }
    func open<Value: Animatable>(_ value: Value) {
      resolve(animating: value.animatableData, reach: .body, into: &list) { data, list in
        content(value.with(animatableData: data) as? Owner ?? owner, &list)
      }
    }
    open(animatable)
  }
}

extension Animatable {
  func with(animatableData data: AnimatableData) -> Self {
    var copy = self
    copy.animatableData = data
    return copy
  }
}
