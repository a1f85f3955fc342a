/// A `#Preview` or a provider, as compiled code hands it to the command.
@MainActor package struct PreviewDeclaration {
  /// The one that was declared last.
  package static var latest: PreviewDeclaration?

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
  PreviewDeclaration.latest = PreviewDeclaration(
    name: name, layout: traits.compactMap(\.layout).last ?? .device, content: body)
}

/// The same for a body with a `return`.
@MainActor public func _preview(
  _ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> any View
) {
  PreviewDeclaration.latest = PreviewDeclaration(
    name: name, layout: traits.compactMap(\.layout).last ?? .device, content: body)
}

@MainActor public func _declarePreviews<Provider: PreviewProvider>(of provider: Provider.Type) {
  PreviewDeclaration.latest = PreviewDeclaration(isProvider: true) { provider.previews }
}
