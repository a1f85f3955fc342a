/// Nothing at all.
/// - Support: exact
public struct EmptyView: _PrimitiveView {
  nonisolated public init() {}
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {}
}

/// A view whose type is hidden. A change of that type resets its state.
/// - Support: exact
public struct AnyView: _PrimitiveView {
  private var view: any View

  public init(_ view: some View) { self.view = view }
  public init(erasing view: some View) { self.view = view }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var context = context
    if context.descend() { view._resolve(in: context, into: &list) }
  }

  public mutating func _locate(file: StaticString, line: UInt) { view._locate(file: file, line: line) }
}

/// Views that take modifiers together, and stay separate in their container.
/// - Support: exact
public struct Group<Content> {
  let content: Content
}

extension Group: View, _PrimitiveView where Content: View {
  public init(@ViewBuilder content: () -> Content) { self.content = content() }
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    content._resolve(in: context, into: &list)
  }
}

/// The value by which a picker, a tab view or a canvas knows a view.
enum Tag: TraitKey {
  typealias Value = AnyHashable
}

/// - Support: exact
extension View {
  public func id(_ id: some Hashable) -> some View { changingContext { $0.identity.enter(.key(id.hashValue)) } }
  /// - Support: approximate
  public func tag(_ tag: some Hashable) -> some View { trait(Tag.self, AnyHashable(tag)) }
  public func accessibilityIdentifier(_ identifier: String) -> some View { trait(.identifier(identifier)) }
}
