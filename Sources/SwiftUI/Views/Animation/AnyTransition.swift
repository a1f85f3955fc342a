/// How a view comes and goes in a film. A still picture shows views that are in place.
/// - Support: approximate
public struct AnyTransition: Sendable {
  /// A view that is scaled to nothing would have no direction to grow in.
  private static let leastScale: CGFloat = 0.001

  let body: @MainActor (AnyView, TransitionPhase) -> any View
  var animation: Animation?
  /// Whether the view leaves over what takes its place, and not under it.
  var leavesOnTop: @MainActor () -> Bool = { false }

  init(body: @escaping @MainActor (AnyView, TransitionPhase) -> any View) { self.body = body }

  public init(_ transition: some Transition) {
    if let system = transition as? SystemTransition {
      self = system.erased
    } else {
      nonisolated(unsafe) let transition = transition
      self.init { transition.body(content: PlaceholderContentView(view: $0), phase: $1) }
    }
  }

  public static let identity = Self { content, _ in content }
  public static let opacity = Self { $0.opacity($1.isIdentity ? 1 : 0) }
  public static let slide = asymmetric(insertion: .move(edge: .leading), removal: .move(edge: .trailing))
  public static let scale = scale(scale: 0)

  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> Self {
    Self { $0.scaleEffect($1.isIdentity ? 1 : Swift.max(scale, leastScale), anchor: anchor) }
  }

  public static func move(edge: Edge) -> Self {
    Self { content, phase in
      let share: CGFloat = phase.isIdentity ? 0 : edge == .top || edge == .leading ? -1 : 1
      return edge == .top || edge == .bottom
        ? content.shifted(byShareOfHeight: share) : content.shifted(byShareOfWidth: share)
    }
  }

  public static func push(from edge: Edge) -> Self {
    let opposite: [Edge: Edge] = [.top: .bottom, .bottom: .top, .leading: .trailing, .trailing: .leading]
    return asymmetric(insertion: .move(edge: edge), removal: .move(edge: opposite[edge] ?? edge)).combined(
      with: .opacity)
  }

  public static func offset(_ offset: CGSize) -> Self { Self { $0.offset($1.isIdentity ? .zero : offset) } }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { offset(CGSize(width: x, height: y)) }

  public static func asymmetric(insertion: Self, removal: Self) -> Self {
    Self { ($1 == .didDisappear ? removal : insertion).body($0, $1) }.animation(
      insertion.animation ?? removal.animation)
  }

  public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> Self {
    let modifiers = ModifierPair(active: active, identity: identity)
    return Self { $0.modifier($1.isIdentity ? modifiers.identity : modifiers.active) }
  }

  public func combined(with other: Self) -> Self {
    Self { other.body(AnyView(body($0, $1)), $1) }.animation(animation ?? other.animation)
  }

  public func animation(_ animation: Animation?) -> Self {
    var transition = self
    transition.animation = animation
    return transition
  }
}

/// Only the main actor applies them.
private struct ModifierPair<Modifier>: @unchecked Sendable {
  let active: Modifier
  let identity: Modifier
}

extension View {
  func shifted(byShareOfWidth x: CGFloat = 0, byShareOfHeight y: CGFloat = 0) -> Resolver {
    effect { frame, environment in
      let direction: CGFloat = environment.layoutDirection == .rightToLeft ? -1 : 1
      return .transform(CGAffineTransform(translationX: direction * x * frame.width, y: y * frame.height))
    }
  }
}
