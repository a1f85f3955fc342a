/// Sets the animation of everything inside its node, for the pass in which it is found.
package struct AnimationOverride: TraitKey {
  package typealias Value = Self

  package let animation: Animation?

  init(_ animation: Animation?) { self.animation = animation }
}

/// - Support: approximate
extension View {
  private func animated(_ decide: @escaping @MainActor (_ViewContext) -> AnimationOverride?) -> Resolver {
    wrapping { node, context in
      TraitNode(AnimationOverride.self, decide(context), child: node)
    }
  }

  public func animation(_ animation: Animation?, value: some Equatable) -> some View {
    animated { context in
      let old = context.stateCell.exchange(value)
      let hasChanged = old != nil && old != value
      guard hasChanged, !context.session.transaction.disablesAnimations else { return nil }
      return AnimationOverride(animation)
    }
  }

  public func animation(_ animation: Animation?) -> some View {
    animated { $0.session.transaction.disablesAnimations ? nil : AnimationOverride(animation) }
  }

  public func transaction(_ change: @escaping (inout Transaction) -> Void) -> some View {
    animated { context in
      var transaction = context.session.transaction
      change(&transaction)
      guard transaction.animation != context.session.transaction.animation else { return nil }
      return AnimationOverride(transaction.animation)
    }
  }

  public func animation(_ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> some View)
    -> some View
  { body(PlaceholderContentView(view: self)).animation(animation) }

  public func transaction(value: some Equatable, _ change: @escaping (inout Transaction) -> Void) -> some View {
    transaction(change)
  }
}
