/// A value that views pass up to their ancestors.
/// - Support: exact
public protocol PreferenceKey {
  associatedtype Value

  static var defaultValue: Value { get }
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

private final class PreferenceWriter<Key: PreferenceKey> {
  let write: (Node) -> Key.Value

  init(_ write: @escaping (Node) -> Key.Value) { self.write = write }
}

extension Node {
  /// The placed views' values, reduced back to front. A view that sets none takes no part.
  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    if let writer = note as? PreferenceWriter<Key> { return writer.write(self) }
    var result: Key.Value?
    for child in placed {
      guard let next = child.preference(key) else { continue }
      guard var value = result else {
        result = .some(next)
        continue
      }
      Key.reduce(value: &value) { next }
      result = .some(value)
    }
    return result
  }
}

/// A place in the layout, which a `GeometryProxy` turns into its own coordinates.
/// - Support: exact
public struct Anchor<Value>: Equatable, @unchecked Sendable {
  public struct Source {
    fileprivate let pick: (CGRect) -> Value
  }

  fileprivate let frame: CGRect
  fileprivate let source: Source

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

/// - Support: exact
extension View {
  public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
    trait(.note(PreferenceWriter<Key> { _ in value }))
  }

  public func transformPreference<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, _ change: @escaping (inout Key.Value) -> Void
  ) -> some View {
    transformAnchorPreference(key: key, value: .bounds) { value, _ in change(&value) }
  }

  public func anchorPreference<Place, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Place>.Source, transform: @escaping (Anchor<Place>) -> Key.Value
  ) -> some View {
    trait(.note(PreferenceWriter<Key> { transform(Anchor(frame: $0.frame, source: value)) }))
  }

  public func transformAnchorPreference<Place, Key: PreferenceKey>(
    key: Key.Type = Key.self, value source: Anchor<Place>.Source,
    transform: @escaping (inout Key.Value, Anchor<Place>) -> Void
  ) -> some View {
    let writer = PreferenceWriter<Key> { node in
      var value = node.children[0].preference(key) ?? Key.defaultValue
      transform(&value, Anchor(frame: node.frame, source: source))
      return value
    }
    return trait(.note(writer))
  }

  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View
  where Key.Value: Equatable {
    observingChanges(of: { node, _ in node.preference(key) ?? Key.defaultValue }) { _, new in action(new) }
  }

  public func overlayPreferenceValue<Key: PreferenceKey>(
    _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ content: @escaping (Key.Value) -> some View
  ) -> some View {
    layer(reading: key, alignment: alignment, isBehind: false, content)
  }

  public func backgroundPreferenceValue<Key: PreferenceKey>(
    _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ content: @escaping (Key.Value) -> some View
  ) -> some View {
    layer(reading: key, alignment: alignment, isBehind: true, content)
  }

  private func layer<Key: PreferenceKey>(
    reading key: Key.Type, alignment: Alignment, isBehind: Bool, _ content: @escaping (Key.Value) -> some View
  ) -> Resolver {
    wrapping { primary, context in
      let inner = context.secondary
      let layer = DeferredNode(alignment: alignment) { _ in
        inner.inside(axis: nil).nodes(of: content(primary.preference(key) ?? Key.defaultValue))
      }
      return LayoutNode(
        SecondaryLayer(alignment: .center, isBehind: isBehind), children: [primary, inner.adopt(layer)])
    }
  }
}
