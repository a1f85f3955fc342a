/// The size of a preview's canvas.
/// - Support: exact
public enum PreviewLayout: Equatable, Sendable {
  case device
  case sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

/// - Support: inert
public enum InterfaceOrientation: Sendable {
  case portrait, portraitUpsideDown, landscapeLeft, landscapeRight
}

/// An option of `#Preview`.
/// - Support: approximate
public struct PreviewTrait: Sendable {
  var layout: PreviewLayout?

  public static let defaultLayout = PreviewTrait()
  public static let sizeThatFitsLayout = PreviewTrait(layout: .sizeThatFits)
  public static func fixedLayout(width: CGFloat, height: CGFloat) -> PreviewTrait {
    PreviewTrait(layout: .fixed(width: width, height: height))
  }

  // The matrix sets the widths, so an orientation changes nothing.
  public static let portrait = PreviewTrait()
  public static let portraitUpsideDown = PreviewTrait()
  public static let landscapeLeft = PreviewTrait()
  public static let landscapeRight = PreviewTrait()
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

/// - Support: exact
@attached(peer) public macro Previewable() = #externalMacro(module: "ProofsheetMacros", type: "PreviewableMacro")

package enum PreviewName: TraitKey { package typealias Value = String }
package enum PreviewCanvas: TraitKey { package typealias Value = PreviewLayout }

/// - Support: exact
extension View {
  public func previewDisplayName(_ name: String?) -> some View {
    // A view with a name is one preview, whatever its body holds.
    changingContext { $0.unrollsBodies = false }.wrapping(unless: PreviewName.self, name)
  }

  public func previewLayout(_ layout: PreviewLayout) -> some View { wrapping(unless: PreviewCanvas.self, layout) }

  /// The value nearest to the view wins.
  private func wrapping<Key: TraitKey>(unless key: Key.Type, _ value: Key.Value?) -> Resolver {
    wrapping { node, _ in TraitNode(key, node[key] ?? value, child: node) }
  }
}
