import Foundation
import ProofsheetDrawing

/// A value that a view carries for its container.
package protocol TraitKey {
  associatedtype Value
}

package enum ZIndex: TraitKey {
  package typealias Value = Double
}

/// Tells containers, the host or the inspector something about its child.
package final class TraitNode: Node {
  package enum Trait {
    case priority(Double)
    case guide(Guide, (ViewDimensions) -> CGFloat)
    case spacing(ViewSpacing)
    case value(key: ObjectIdentifier, Any)
    case identifier(String)
    /// Lists the child as one control.
    case control
    /// Something for the host to find after placement: an observer, a preference or an animation.
    case note(AnyObject)
  }

  package let trait: Trait

  package init(_ trait: Trait, child: Node) {
    self.trait = trait
    super.init(children: [child])
    if case .guide = trait { hasCustomGuides = true }
  }

  package override var primary: Node? { children[0] }

  package override var kind: Element.Kind? {
    if case .control = trait { .control } else { nil }
  }

  package override var priority: Double {
    if case .priority(let value) = trait { value } else { super.priority }
  }

  package override var spacing: ViewSpacing {
    if case .spacing(let value) = trait { value } else { super.spacing }
  }

  override func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    if case .guide(guide, let compute) = trait { return compute(children[0].dimensions(for: proposal)) }
    return super.guide(guide, for: proposal)
  }

  package override func inspect(with inspector: inout Inspector) {
    guard case .identifier(let name) = trait else { return inspector.visit(self) }
    inspector.visit(self, needsOwnElement: true, namingChild: name)
  }
}

extension Node {
  package subscript<Key: TraitKey>(key: Key.Type) -> Key.Value? { value(ObjectIdentifier(key)) as? Key.Value }

  /// The outermost value that the view's modifiers set.
  package func value(_ key: ObjectIdentifier) -> Any? {
    var node: Node? = self
    while let current = node {
      if type(of: current) == TraitNode.self, case .value(key, let value)? = (current as? TraitNode)?.trait {
        return value
      }
      node = current.primary
    }
    return nil
  }

  package var note: AnyObject? {
    guard type(of: self) == TraitNode.self, case .note(let note)? = (self as? TraitNode)?.trait else { return nil }
    return note
  }
}
