/// Wraps a preview, with a context that is made before it is drawn. Each cell has a context of its own.
/// - Support: exact
@MainActor @preconcurrency public protocol PreviewModifier {
  associatedtype Context = Void
  associatedtype Body: View
  typealias Content = PreviewModifierContent

  static func makeSharedContext() async throws -> Context
  @ViewBuilder func body(content: Content, context: Context) -> Body
}

extension PreviewModifier where Context == Void {
  public static func makeSharedContext() async throws {}
}

/// The preview that a modifier wraps.
/// - Support: exact
public struct PreviewModifierContent: _PrimitiveView {
  fileprivate let view: AnyView

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) { view._resolve(in: context, into: &list) }
}

extension PreviewTrait {
  @MainActor public static func modifier(_ modifier: some PreviewModifier) -> PreviewTrait {
    PreviewTrait(modifiers: [{ AnyView(modifier.applied(to: $0)) }])
  }
}

extension PreviewModifier {
  fileprivate func applied(to content: AnyView) -> Resolver {
    Resolver { context, list in
      let name = String(reflecting: Self.self)
      let made = context.keeping("context of \(name)") { context.session.finish { try await Self.makeSharedContext() } }
      switch made {
      case .success(let shared):
        var inner = context.entering(.modifier)
        guard inner.descend() else { return }
        let installed = DynamicProperties.installed(in: self, context: inner)
        installed.body(content: Content(view: content), context: shared)._resolve(in: inner, into: &list)
      case .failure(let error): context.session.fail("'\(Self.self).makeSharedContext()' threw an error: \(error)")
      case nil:
        context.session.fail("'\(Self.self).makeSharedContext()' never returns. Give it data that needs no waiting.")
      }
    }
  }
}
