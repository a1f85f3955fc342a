/// A reusable change to a view.
/// - Support: exact
@MainActor @preconcurrency public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifier_Content<Self>

  @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// The view to which a modifier is applied.
public struct _ViewModifier_Content<Modifier: ViewModifier>: _PrimitiveView {
  let view: any View

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) { view._resolve(in: context, into: &list) }
}

/// - Support: exact
public struct ModifiedContent<Content, Modifier> {
  public var content: Content
  public var modifier: Modifier

  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: View, _PrimitiveView where Content: View, Modifier: ViewModifier {
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var inner = context
    guard inner.descend() else { return }
    inner.identity.enter(.modifier)
    let installed = DynamicProperties.installed(in: modifier, context: inner)
    inner.resolve(animating: installed, into: &list) { [inner] modifier, list in
      modifier.body(content: .init(view: content))._resolve(in: inner, into: &list)
    }
  }

  public mutating func _locate(file: StaticString, line: UInt) { content._locate(file: file, line: line) }
}

/// - Support: exact
public struct EmptyModifier: ViewModifier {
  public init() {}
  public func body(content: Content) -> some View { content }
}

/// - Support: exact
extension View {
  public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
