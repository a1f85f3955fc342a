import Foundation
import ProofsheetDrawing

/// Tells containers, the session or the inspector something about its child.
package final class TraitNode: Node {
  package enum Trait {
    case priority(Double)
    case guide(Guide, (ViewDimensions) -> CGFloat)
    case spacing(ViewSpacing)
    case identifier(String)
    /// Lists the child as one control.
    case control(any ControlPayload)
    /// The value of a `TraitKey`, or of a user's `LayoutValueKey`.
    case value(key: ObjectIdentifier, Any)
    /// A modifier with nothing to say keeps its node, so that the tree has the same shape in every pass.
    case silent
  }

  package let trait: Trait

  package init(_ trait: Trait, child: Node) {
    self.trait = trait
    super.init(children: [child])
    switch trait {
    case .guide: hasCustomGuides = true
    case .value(let key, _): carriedKey = key
    default: break
    }
  }

  /// Carries the value, if there is one.
  package convenience init<Key: TraitKey>(_ key: Key.Type, _ value: Key.Value?, child: Node) {
    self.init(value.map { .value(key: ObjectIdentifier(key), $0) } ?? .silent, child: child)
  }

  package override var primary: Node? { children[0] }

  package override var kind: Element.Kind? {
    if case .control = trait { .control } else { nil }
  }

  package override var role: Role {
    if case .control(let payload) = trait { .control(payload) } else { super.role }
  }

  package override var priority: Double {
    if case .priority(let value) = trait { value } else { super.priority }
  }

  package override var spacing: ViewSpacing {
    if case .spacing(let value) = trait { value } else { super.spacing }
  }

  override var carriedValue: Any? {
    if case .value(_, let value) = trait { value } else { nil }
  }

  override func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    if case .guide(guide, let compute) = trait { return compute(children[0].dimensions(for: proposal)) }
    return super.guide(guide, for: proposal)
  }

  override func addConstants(to trace: inout LayoutTrace) {
    guard case .guide = trait else { return }
    for answer in sizes { trace.add(input: ProposedViewSize(answer.size)) }
  }

  package override func inspect(with inspector: inout Inspector) {
    guard case .identifier(let name) = trait else { return inspector.visit(self) }
    inspector.visit(self, needsOwnElement: true, namingChild: name)
  }
}
