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

/// A preference travels as a function of its node, since an anchor's value is known only after placement.
private struct PreferenceWriter<Key: PreferenceKey>: TraitKey {
  typealias Value = Self

  let write: (Node) -> Key.Value
}

extension Node {
  /// The placed views' values, reduced back to front. A view that sets none takes no part.
  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    if let writer = carried(PreferenceWriter<Key>.self) { return writer.write(self) }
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

/// - Support: exact
extension View {
  public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
    writing(key) { _ in value }
  }

  public func transformPreference<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, _ change: @escaping (inout Key.Value) -> Void
  ) -> some View {
    transformAnchorPreference(key: key, value: .bounds) { value, _ in change(&value) }
  }

  public func anchorPreference<Place, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Place>.Source, transform: @escaping (Anchor<Place>) -> Key.Value
  ) -> some View {
    writing(key) { transform(Anchor(frame: $0.frame, source: value)) }
  }

  public func transformAnchorPreference<Place, Key: PreferenceKey>(
    key: Key.Type = Key.self, value source: Anchor<Place>.Source,
    transform: @escaping (inout Key.Value, Anchor<Place>) -> Void
  ) -> some View {
    writing(key) { node in
      var value = node.children[0].preference(key) ?? Key.defaultValue
      transform(&value, Anchor(frame: node.frame, source: source))
      return value
    }
  }

  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View
  where Key.Value: Equatable {
    observingChanges(of: { node in node.preference(key) ?? Key.defaultValue }) { _, new in action(new) }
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

  private func writing<Key: PreferenceKey>(_ key: Key.Type, _ write: @escaping (Node) -> Key.Value) -> Resolver {
    trait(PreferenceWriter<Key>.self, PreferenceWriter(write: write))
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
