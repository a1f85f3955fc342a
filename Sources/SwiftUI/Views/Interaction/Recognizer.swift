/// A finger on the middle of a view.
struct Touch {
  enum Kind {
    case tap, repeatedTap, hold
  }

  enum Phase {
    case changed, ended
  }

  let kind: Kind
  let phase: Phase
  let geometry: GeometryProxy

  func location(in space: CoordinateSpace) -> CGPoint { geometry.frame(in: space).center }
}

/// What a gesture makes of a touch. Recognizing one runs the gesture's actions.
struct Recognizer<Value> {
  private(set) var touches: Set<Touch.Kind> = []
  private var value: (Touch) -> Value? = { _ in nil }

  init() {}

  init(touches: Set<Touch.Kind>, value: @escaping (Touch) -> Value?) {
    self.touches = touches
    self.value = value
  }

  @MainActor init(_ gesture: some Gesture<Value>) { self = (gesture as? any Recognizing)?.erased as? Self ?? Self() }

  func recognize(_ touch: Touch) -> Value? { touches.contains(touch.kind) ? value(touch) : nil }

  func map<New>(_ transform: @escaping (Value) -> New) -> Recognizer<New> {
    Recognizer<New>(touches: touches) { recognize($0).map(transform) }
  }

  func calling(_ action: @escaping (Value) -> Void, when phase: Touch.Phase) -> Self {
    Self(touches: touches) { touch in
      let found = recognize(touch)
      if let found, touch.phase == phase { action(found) }
      return found
    }
  }
}

/// A gesture that a step can make.
@MainActor protocol Recognizing: Gesture {
  var recognizer: Recognizer<Value> { get }
}

extension Recognizing {
  fileprivate var erased: Any { recognizer }
}

extension View {
  /// A gesture of several taps gets a step's tap only where no other takes it.
  func recognizing(_ gesture: some Gesture, precedence: StepTarget.Precedence, isEnabled: Bool) -> Resolver {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      guard context.session.isInteractive else { return }
      let recognizer = Recognizer(gesture)
      let tapKind: Touch.Kind = recognizer.touches.contains(.tap) ? .tap : .repeatedTap
      for index in start..<list.nodes.count {
        let node = list.nodes[index]
        @MainActor func action(_ kind: Touch.Kind) -> StepTarget.Action? {
          guard isEnabled, recognizer.touches.contains(kind) else { return nil }
          return { [unowned node] in
            for phase in [Touch.Phase.changed, .ended] {
              _ = recognizer.recognize(Touch(kind: kind, phase: phase, geometry: GeometryProxy(node)))
            }
          }
        }
        let isFallback = recognizer.touches == [.repeatedTap]
        let target = StepTarget(
          .view, precedence: isFallback ? .low : precedence, tap: action(tapKind), hold: action(.hold))
        let usable = Resolver([node]).stepTarget { _ in target.tap == nil && target.hold == nil ? nil : target }
        list.nodes[index] = context.around(node, isAlone: false).nodes(of: usable)[0]
      }
    }
  }
}
