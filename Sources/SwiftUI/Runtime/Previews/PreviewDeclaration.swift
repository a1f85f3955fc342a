/// A `#Preview` or a provider, as compiled code hands it to the command.
@MainActor package struct PreviewDeclaration {
  package var name: String?
  package var layout = PreviewLayout.device
  package var isProvider = false
  package var content: @MainActor () -> any View
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// What the command rewrites `#Preview` to. The name has the same length, so that diagnostics keep their columns.
@MainActor public func _Preview(
  _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) {
  declarePreview(name, traits: traits, body: body)
}

/// The same for a body with a `return`.
@MainActor public func _preview(
  _ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> any View
) {
  declarePreview(name, traits: traits, body: body)
}

@MainActor public func _declarePreviews<Provider: PreviewProvider>(of provider: Provider.Type) {
  RunningApp.current.declare(PreviewDeclaration(isProvider: true) { provider.previews })
}

@MainActor private func declarePreview(
  _ name: String?, traits: [PreviewTrait], body: @escaping @MainActor () -> any View
) {
  let layout = traits.compactMap(\.layout).last ?? .device
  RunningApp.current.declare(PreviewDeclaration(name: name, layout: layout, content: body))
}
