/// The size of a preview's canvas.
/// - Support: exact
public enum PreviewLayout: Equatable, Sendable {
  case device
  case sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

/// - Support: approximate
public enum InterfaceOrientation: Sendable {
  case portrait, portraitUpsideDown, landscapeLeft, landscapeRight

  package var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// An option of `#Preview`.
/// - Support: approximate
public struct PreviewTrait: Sendable {
  var layout: PreviewLayout?
  var orientation: InterfaceOrientation?
  var modifiers: [@MainActor (AnyView) -> AnyView] = []

  public static let defaultLayout = PreviewTrait()
  public static let sizeThatFitsLayout = PreviewTrait(layout: .sizeThatFits)
  public static func fixedLayout(width: CGFloat, height: CGFloat) -> PreviewTrait {
    PreviewTrait(layout: .fixed(width: width, height: height))
  }

  public static let portrait = PreviewTrait(orientation: .portrait)
  public static let portraitUpsideDown = PreviewTrait(orientation: .portraitUpsideDown)
  public static let landscapeLeft = PreviewTrait(orientation: .landscapeLeft)
  public static let landscapeRight = PreviewTrait(orientation: .landscapeRight)
}

extension PreviewTrait {
  /// All of them as one. Of two that disagree, the later wins.
  public init(_ traits: PreviewTrait...) { self.init(all: traits) }

  init(all traits: [PreviewTrait]) {
    self.init(
      layout: traits.compactMap(\.layout).last, orientation: traits.compactMap(\.orientation).last,
      modifiers: traits.flatMap(\.modifiers))
  }
}

/// A type whose views are previews, one for each view at the top level.
/// - Support: exact
@MainActor @preconcurrency public protocol PreviewProvider {
  associatedtype Previews: View

  @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
}

/// - Support: exact
@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) =
  #externalMacro(module: "ProofsheetMacros", type: "PreviewMacro")

/// A preview for each argument.
/// - Support: exact
@freestanding(declaration)
public macro Preview<Argument>(
  _ name: String? = nil, traits: PreviewTrait..., arguments: [Argument],
  @ViewBuilder body: @escaping @MainActor (Argument) -> any View
) =
  #externalMacro(module: "ProofsheetMacros", type: "PreviewMacro")

/// - Support: exact
@attached(peer) public macro Previewable() = #externalMacro(module: "ProofsheetMacros", type: "PreviewableMacro")

package enum PreviewName: TraitKey { package typealias Value = String }
package enum PreviewCanvas: TraitKey { package typealias Value = PreviewLayout }
package enum PreviewDeviceName: TraitKey { package typealias Value = String }
package enum PreviewOrientation: TraitKey { package typealias Value = InterfaceOrientation }

/// - Support: exact
extension View {
  public func previewDisplayName(_ name: String?) -> some View {
    // A view with a name is one preview, whatever its body holds.
    changingContext { $0.unrollsBodies = false }.wrapping(unless: PreviewName.self, name)
  }

  public func previewLayout(_ layout: PreviewLayout) -> some View { wrapping(unless: PreviewCanvas.self, layout) }

  /// It counts where no widths or devices are asked for, as the orientation does.
  public func previewDevice(_ device: PreviewDevice?) -> some View {
    wrapping(unless: PreviewDeviceName.self, device?.rawValue)
  }

  public func previewInterfaceOrientation(_ orientation: InterfaceOrientation) -> some View {
    wrapping(unless: PreviewOrientation.self, orientation)
  }

  /// The value nearest to the view wins.
  private func wrapping<Key: TraitKey>(unless key: Key.Type, _ value: Key.Value?) -> Resolver {
    wrapping { node, _ in TraitNode(key, node[key] ?? value, child: node) }
  }
}
