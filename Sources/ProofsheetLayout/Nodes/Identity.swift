import ProofsheetSupport

/// A view's path through the structure, in the forms that are needed.
package struct Identity {
  /// One step from a view to a view inside it. Steps of different cases never lead to the same identity.
  ///
  /// A `depth` counts the views and modifiers around a step. It keeps apart two modifiers on one view.
  package enum Step {
    // These move to another place in the structure.

    /// One of several views that are written side by side.
    case slot(Int)
    /// The children of a container.
    case container
    /// The stack that several views form where one is expected.
    case implicitStack
    /// What the look puts around a container's content.
    case chrome
    /// A modifier's own content, such as an overlay.
    case layer(depth: Int)
    /// A row of a `ForEach`. Its state follows its `key`, and not this index.
    case row(Int)

    // These stay in the same place, and change only whose state it is.

    /// An arm of an `if` or a `switch`.
    case branch(Int)
    /// The hash of an `id`.
    case key(Int)
    case body(Any.Type)
    /// The body of a `ViewModifier`.
    case modifier
    /// The body of a control's style.
    case style(depth: Int)
    /// A built-in modifier around a single view.
    case wrapper(depth: Int)
    /// A built-in modifier around one view of several.
    case memberWrapper
    /// The size that a scroll view or a page remembers.
    case sizeContainer(depth: Int)
    /// A dynamic property, by its offset in its owner.
    case property(offset: Int)
  }

  /// Every step but a row's index: what state and animation follow. Keys are hashed per process, so no output holds this.
  package private(set) var state = StableHash()
  /// The places alone, so that both arms of an `if` have the same position.
  package private(set) var position = StableHash()
  /// What arrangements follow. Only the resolver knows whose a step is, so `enter` leaves this alone.
  package var written = WrittenPath()

  package init() {}

  package mutating func enter(_ step: Step) {
    let code = step.code
    switch step {
    case .slot, .container, .implicitStack, .chrome, .layer:
      state = state.mixed(code)
      position = position.mixed(code)
    case .row:
      position = position.mixed(code)
    case .branch, .key, .body, .modifier, .style, .wrapper, .memberWrapper, .sizeContainer, .property:
      state = state.mixed(code)
    }
  }

  package func entering(_ step: Step) -> Identity {
    var inner = self
    inner.enter(step)
    return inner
  }

  /// The same place, with the state of another view.
  package func withState(of other: Identity) -> Identity {
    var result = self
    result.state = other.state
    return result
  }
}

extension Identity.Step {
  private enum Tag: Int {
    case slot, container, implicitStack, chrome, layer, row
    case branch, key, body, modifier, style, wrapper, memberWrapper, sizeContainer, property

    /// Enough for all the tags.
    static let bitCount = 4

    func code(_ payload: Int = 0) -> Int { payload << Self.bitCount | rawValue }
  }

  /// The case and its payload in one number, so that a step costs one round of hashing.
  var code: Int {
    switch self {
    case .slot(let index): Tag.slot.code(index)
    case .container: Tag.container.code()
    case .implicitStack: Tag.implicitStack.code()
    case .chrome: Tag.chrome.code()
    case .layer(let depth): Tag.layer.code(depth)
    case .row(let index): Tag.row.code(index)
    case .branch(let index): Tag.branch.code(index)
    case .key(let hash): Tag.key.code(hash)
    case .body(let type): Tag.body.code(Int(bitPattern: ObjectIdentifier(type)))
    case .modifier: Tag.modifier.code()
    case .style(let depth): Tag.style.code(depth)
    case .wrapper(let depth): Tag.wrapper.code(depth)
    case .memberWrapper: Tag.memberWrapper.code()
    case .sizeContainer(let depth): Tag.sizeContainer.code(depth)
    case .property(let offset): Tag.property.code(offset)
    }
  }
}
