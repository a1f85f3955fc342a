/// A `#Preview` or a provider, as compiled code hands it to the command.
@MainActor package struct PreviewDeclaration {
  /// One preview. A provider has one variation, whose views are its previews.
  package struct Variation {
    /// Its argument, in words.
    package var argument: String?
    package let content: @MainActor () -> any View
  }

  package private(set) var name: String?
  package private(set) var isProvider = false
  package let variations: [Variation]
  /// How many entries a widget's timeline has.
  package var timelineLength = 1
  private var trait = PreviewTrait()

  package init(name: String?, traits: [PreviewTrait], content: @escaping @MainActor () -> any View) {
    self.init(name: name, traits: traits, variations: [Variation(content: content)])
  }

  fileprivate init(name: String?, traits: [PreviewTrait], variations: [Variation]) {
    self.name = name
    self.variations = variations
    trait = PreviewTrait(all: traits)
  }

  fileprivate init<Provider: PreviewProvider>(_ provider: Provider.Type) {
    isProvider = true
    variations = [Variation { provider.previews }]
  }

  package var layout: PreviewLayout { trait.layout ?? .device }
  package var orientation: InterfaceOrientation? { trait.orientation }

  /// A variation inside its modifiers, of which the first is the innermost. Its closure runs once in a session, after the
  /// modifiers' contexts are made.
  package func view(of variation: Int) -> AnyView {
    let content = variations.dropFirst(variation).first?.content ?? { EmptyView() }
    let kept = readingContext { $0.keeping("root content") { AnyView(content()) } }
    return trait.modifiers.reduce(AnyView(kept)) { $1($0) }
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// What the command rewrites `#Preview` to. The name has the same length, so that diagnostics keep their columns.
@MainActor public func _Preview(
  _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) {
  RunningApp.current.declare(PreviewDeclaration(name: name, traits: traits, content: body))
}

/// The same for a body with a `return`.
@MainActor public func _preview(
  _ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> any View
) {
  RunningApp.current.declare(PreviewDeclaration(name: name, traits: traits, content: body))
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The same for a preview with arguments. A body with a `return` is no builder here either.
@MainActor public func _Varying<Argument>(
  _ name: String? = nil, traits: PreviewTrait..., arguments: some Sequence<Argument>,
  @ViewBuilder body: @escaping @MainActor (Argument) -> any View
) {
  let variations = arguments.map { argument in
    PreviewDeclaration.Variation(argument: String(describing: argument)) { body(argument) }
  }
  RunningApp.current.declare(PreviewDeclaration(name: name, traits: traits, variations: variations))
}

@MainActor public func _declarePreviews<Provider: PreviewProvider>(of provider: Provider.Type) {
  RunningApp.current.declare(PreviewDeclaration(provider))
}

/// What the command rewrites a `@Previewable` variable to, in a preview with arguments.
public struct _PreviewState<Value, Content: View>: View {
  @State private var value: Value
  private let content: (Binding<Value>) -> Content

  public init(_ initial: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    _value = State(wrappedValue: initial)
    self.content = content
  }

  public var body: some View { content($value) }
}
