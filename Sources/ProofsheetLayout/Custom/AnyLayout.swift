import Foundation
import ProofsheetDrawing

/// A layout whose type can change while its subviews keep their identity.
/// - Support: exact
public struct AnyLayout: Layout {
  public struct Cache {
    fileprivate var value: Any
  }

  let base: any Layout

  public init(_ layout: some Layout) { base = layout }

  public func makeCache(subviews: Subviews) -> Cache { Cache(value: base.makeCache(subviews: subviews)) }

  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    func open(_ layout: some Layout) -> ViewSpacing {
      layout.withOwnCache(in: &cache, subviews) { layout.spacing(subviews: subviews, cache: &$0) }
    }
    return open(base)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
    func open(_ layout: some Layout) -> CGSize {
      layout.withOwnCache(in: &cache, subviews) {
        layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0)
      }
    }
    return open(base)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
    func open(_ layout: some Layout) {
      layout.withOwnCache(in: &cache, subviews) {
        layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
      }
    }
    open(base)
  }
}

extension Layout {
  /// Lends `body` the cache in this layout's own type. A cache that another type of layout made is replaced.
  fileprivate func withOwnCache<Result>(
    in erased: inout AnyLayout.Cache, _ subviews: Subviews, _ body: (inout Cache) -> Result
  ) -> Result {
    var cache = erased.value as? Cache ?? makeCache(subviews: subviews)
    defer { erased.value = cache }
    return body(&cache)
  }
}
