/// A part of a control, a list or a bar that the look supplies. Its nodes have the role of chrome.
///
/// What the user wrote keeps its role inside chrome if it is a `_StylePart`, is marked `usersContent()`, or was
/// resolved beforehand.
@MainActor func chrome(@ViewBuilder _ body: @escaping @MainActor (Look, EnvironmentValues) -> some View) -> Resolver {
  Resolver { context, list in
    var inner = context
    inner.isChrome = true
    body(context.environment.look, context.environment)._resolve(in: inner, into: &list)
  }
}

extension View {
  /// Marks what the user handed to a control, a list or a bar.
  func usersContent() -> UsersContent<Self> { UsersContent(view: self) }
}

struct UsersContent<Content: View>: _PrimitiveView {
  let view: Content

  func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var inner = context
    inner.isChrome = false
    view._resolve(in: inner, into: &list)
  }
}
