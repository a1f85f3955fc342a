/// What steps can do to a view. Nodes carry one only in a session that takes steps.
@MainActor struct StepTarget: TraitKey {
  typealias Value = StepTarget
  typealias Action = @MainActor () -> Void

  /// The raw value is the word by which a step counts them, as in "slider 2".
  enum Kind: String, CaseIterable {
    case button, link, toggle, slider, stepper, picker, option, field, menu, disclosure, tab, pages, row, view
    case datePicker = "date picker"
    case colorPicker = "color picker"
  }

  /// How a touch is shared with the targets around and inside this one.
  enum Precedence {
    /// It gets only what no other wants.
    case low
    /// The innermost gets it.
    case normal
    /// It takes it from those inside.
    case high
    /// It gets it as well.
    case simultaneous
  }

  let kind: Kind
  var precedence = Precedence.normal
  var isEnabled = true
  var tap: Action?
  var hold: Action?
  var submit: Action?
  var focus: FieldFocus?
  /// It throws the end of a sentence such as "The slider 'Size' takes …".
  var set: (@MainActor (String) throws -> Void)?

  init(
    _ kind: Kind, precedence: Precedence = .normal, isEnabled: Bool = true, tap: Action? = nil, hold: Action? = nil,
    set: (@MainActor (String) throws -> Void)? = nil
  ) {
    self.kind = kind
    self.precedence = precedence
    self.isEnabled = isEnabled
    self.tap = tap
    self.hold = hold
    self.set = set
  }

  /// A button or an option closes the alert or the menu that it is in. A submenu does not.
  fileprivate func used(in environment: EnvironmentValues) -> StepTarget? {
    guard !environment[Touches.self].areIgnored else { return nil }
    var target = self
    target.isEnabled = isEnabled && environment.isEnabled
    target.focus = environment[FieldFocus.self]
    if let tap, kind != .menu, let close = environment[PresentationContext.self].closeAfterUse {
      target.tap = {
        tap()
        close()
      }
    }
    return target
  }
}

struct Touches: EnvironmentGroup {
  var areIgnored = false
}

extension View {
  /// Lets steps use the view.
  func stepTarget(_ make: @escaping @MainActor (_ViewContext) -> StepTarget?) -> Resolver {
    Resolver { context, list in
      guard context.session.isInteractive else { return _resolve(in: context, into: &list) }
      wrapping { node, outer in TraitNode(StepTarget.self, make(outer)?.used(in: outer.environment), child: node) }
        ._resolve(in: context, into: &list)
    }
  }

  /// The same for a control of several rows, for which the first stands.
  func firstAsStepTarget(_ target: StepTarget) -> Resolver {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      guard context.session.isInteractive, list.nodes.count > start else { return }
      list.nodes[start] = context.column(context.nodes(of: Resolver([list.nodes[start]]).stepTarget { _ in target }))
    }
  }

  /// Lets steps find the view, and VoiceOver name it, by the texts of a label, which need not be drawn.
  func named(by label: (some View)?) -> Resolver { naming(by: label, isTitle: true) }

  func nameForSteps(_ label: Text?) -> Resolver { naming(by: label, isTitle: false) }

  private func naming(by label: (some View)?, isTitle: Bool) -> Resolver {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      guard let label, list.nodes.count > start else { return }
      if isTitle, context.session.keepsAccessibility {
        let words = context.secondary.nodes(of: label).flatMap(\.words)
        if !words.isEmpty { list.nodes[start].changeAccessibility { $0.title = words.joined(separator: ", ") } }
      }
      guard context.session.isInteractive else { return }
      let inner = list.nodes[start].otherNames
      list.nodes[start].otherNames = { context.secondary.nodes(of: label).flatMap(\.allNames) + (inner?() ?? []) }
    }
  }

  func named(otherwise name: String) -> Resolver { named(by: Text(verbatim: name)) }
}

extension Node {
  /// Its text and its other names.
  var ownNames: [String] { [(self as? TextNode)?.string].compactMap(\.self) + (otherNames?() ?? []) }

  /// Those of all that is in it too, placed or not. Texts come before the names of images.
  var allNames: [String] {
    let inner = placed.isEmpty ? children : placed
    let ordered = inner.filter(\.hasText) + inner.filter { !$0.hasText }
    return (ownNames + ordered.flatMap(\.allNames)).filter { !$0.isEmpty }
  }
}

extension _ViewContext {
  /// State that only steps change, such as whether a menu is open.
  func stepState<Value>(_ initial: Value) -> Binding<Value> {
    guard session.isInteractive else { return .constant(initial) }
    let cell = entering(.wrapper(depth: depth)).entering(.property(offset: 1)).stateCell
    cell.depth = depth
    return Binding(
      get: { (cell.value as? StateCell.Held<Value>)?.value ?? initial }, set: { cell.set(StateCell.Held(value: $0)) })
  }
}

/// Content that only a step can bring on the screen. A session without steps never runs its code, and so never meets a
/// gap or a crash in it.
func reachableBySteps<Content>(_ make: () -> Content) -> Content? {
  RunningApp.current.mayTakeSteps ? make() : nil
}
