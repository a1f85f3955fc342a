/// A view made of a closure, which built-in modifiers return. One plain type for them all keeps users' builds quick.
package struct Resolver: _PrimitiveView {
  private let resolve: @MainActor (_ViewContext, inout _NodeList) -> Void
  private var source: SourceSpot?

  package init(_ resolve: @escaping @MainActor (_ViewContext, inout _NodeList) -> Void) { self.resolve = resolve }

  /// A view of one node.
  package init(node make: @escaping @MainActor (_ViewContext) -> Node) {
    resolve = { context, list in list.nodes.append(context.adopt(make(context))) }
  }

  /// Nodes that were resolved already, for a container that rearranges its content.
  package init(_ nodes: [Node]) { resolve = { _, list in list.nodes += nodes } }

  package func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var context = context
    context.note(source)
    if context.descend() { resolve(context, &list) }
  }

  package mutating func _locate(file: StaticString, line: UInt) {
    source = source ?? SourceSpot(file: file, line: line)
  }
}

extension View {
  /// Wraps each of the view's nodes. The context that `wrap` gets has the wrapper's identity.
  package func wrapping(_ wrap: @escaping @MainActor (Node, _ViewContext) -> Node) -> Resolver {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      let isAlone = list.nodes.count == start + 1
      for index in start..<list.nodes.count {
        let node = list.nodes[index]
        let outer = context.around(node, isAlone: isAlone)
        list.nodes[index] = outer.adopt(wrap(node, outer))
      }
    }
  }

  package func laidOut(by algorithm: some LayoutAlgorithm) -> Resolver {
    wrapping { node, _ in LayoutNode(algorithm, children: [node]) }
  }

  package func trait(_ trait: TraitNode.Trait) -> Resolver { wrapping { node, _ in TraitNode(trait, child: node) } }

  /// Sends a value up the tree, from each of the view's nodes.
  package func trait<Key: TraitKey>(_ key: Key.Type, _ value: Key.Value) -> Resolver {
    trait(.value(key: ObjectIdentifier(key), value))
  }

  /// Sends a value up the tree once, from the first of the view's nodes.
  func traitOnFirst<Key: TraitKey>(_ key: Key.Type, _ value: @escaping @MainActor (_ViewContext) -> Key.Value)
    -> Resolver
  {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      guard list.nodes.count > start else { return }
      let first = list.nodes[start]
      let carrier = TraitNode(key, value(context), child: first)
      list.nodes[start] = context.around(first, isAlone: true).adopt(carrier)
    }
  }

  /// A modifier takes the path of the view inside it. This gives it the path at which it was itself written.
  func writtenHere() -> Resolver {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      for node in list.nodes[start...] { node.identity.written = context.identity.written }
    }
  }

  package func changingContext(_ change: @escaping @MainActor (inout _ViewContext) -> Void) -> Resolver {
    Resolver { context, list in
      var context = context
      change(&context)
      _resolve(in: context, into: &list)
    }
  }

  /// Says that the picture differs from iOS's here.
  package func warning(_ message: String) -> Resolver { changingContext { $0.warn(message) } }
}
