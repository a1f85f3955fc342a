/// A place in the layout, which a `GeometryProxy` turns into its own coordinates.
/// - Support: exact
public struct Anchor<Value>: Equatable, @unchecked Sendable {
  public struct Source {
    fileprivate let pick: (CGRect) -> Value
  }

  let frame: CGRect
  let source: Source

  package init(frame: CGRect, source: Source) {
    self.frame = frame
    self.source = source
  }

  public static func == (a: Anchor, b: Anchor) -> Bool { a.frame == b.frame }
}

extension Anchor.Source where Value == CGRect {
  public static var bounds: Self { Self { $0 } }
  public static func rect(_ rect: CGRect) -> Self { Self { rect.offsetBy(dx: $0.minX, dy: $0.minY) } }
}

extension Anchor.Source where Value == CGPoint {
  public static func unitPoint(_ point: UnitPoint) -> Self { Self(pick: point.point) }
  public static var topLeading: Self { unitPoint(.topLeading) }
  public static var top: Self { unitPoint(.top) }
  public static var topTrailing: Self { unitPoint(.topTrailing) }
  public static var leading: Self { unitPoint(.leading) }
  public static var center: Self { unitPoint(.center) }
  public static var trailing: Self { unitPoint(.trailing) }
  public static var bottomLeading: Self { unitPoint(.bottomLeading) }
  public static var bottom: Self { unitPoint(.bottom) }
  public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}

extension GeometryProxy {
  public subscript<Value>(anchor: Anchor<Value>) -> Value {
    anchor.source.pick(anchor.frame.offsetBy(dx: -globalFrame.minX, dy: -globalFrame.minY))
  }
}
