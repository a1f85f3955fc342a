/// Runs an action after placement. It finds its node's geometry and preferences there.
struct Observer: TraitKey {
  typealias Value = Observer

  let observe: @MainActor (Node) -> Void
}
