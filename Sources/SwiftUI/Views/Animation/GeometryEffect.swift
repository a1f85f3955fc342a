/// A 3 by 3 matrix, of which the affine part is drawn.
/// - Support: approximate
public struct ProjectionTransform: Equatable, Sendable {
  public var m11: CGFloat = 1, m12: CGFloat = 0, m13: CGFloat = 0
  public var m21: CGFloat = 0, m22: CGFloat = 1, m23: CGFloat = 0
  public var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 1

  public init() {}
  public init(_ m: CGAffineTransform) {
    m11 = m.a
    m12 = m.b
    m21 = m.c
    m22 = m.d
    m31 = m.tx
    m32 = m.ty
  }

  public var isIdentity: Bool { self == Self() }
  public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }
  public func concatenating(_ next: Self) -> Self { Self(affine.concatenating(next.affine)) }

  fileprivate var affine: CGAffineTransform { CGAffineTransform(a: m11, b: m12, c: m21, d: m22, tx: m31, ty: m32) }
}

/// - Support: approximate
public protocol AnimatableModifier: Animatable, ViewModifier {}

/// - Support: approximate
public protocol GeometryEffect: Animatable, ViewModifier {
  func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  public func body(content: Content) -> some View {
    content.effect { frame, _ in .transform(effectValue(size: frame.size).affine.around(frame.origin)) }
  }

  public func ignoredByLayout() -> Self { self }
}

/// - Support: approximate
extension View {
  public func projectionEffect(_ transform: ProjectionTransform) -> some View {
    transformEffect(transform.affine).changingContext {
      if !transform.isAffine { $0.warn("'projectionEffect' is drawn without perspective.") }
    }
  }
}
