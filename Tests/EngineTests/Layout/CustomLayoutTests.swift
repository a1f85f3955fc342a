import Proofsheet
import Testing

/// The Layout protocol, by MetalUI's probes (swiftui-layout-protocol-contract) and Apple's documentation.
@MainActor struct CustomLayoutTests {
  /// Arms K and J.
  @Test func lastPlacementDecidesPositionAndSize() throws {
    let layout = Placing { bounds, subviews in
      subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(width: 5, height: 5))
      subviews[0].place(
        at: CGPoint(x: bounds.minX + 10, y: bounds.minY + 20), proposal: ProposedViewSize(width: 30, height: nil))
    }
    try layOut(100, 100) { layout { Box("a") } }.expect("a", x: 10, y: 20, width: 30, height: 10)
  }

  /// Arm I2.
  @Test func unplacedChildIsCentredWithTheParentsProposal() throws {
    let layout = Placing { _, _ in }
    try layOut(100, 60) { layout { Box("a", 20) } }.expect("a", x: 40, y: 0, width: 20, height: 60)
  }

  @Test func layoutValuesPassThroughModifiersButNotContainers() throws {
    let layout = Placing { bounds, subviews in
      for subview in subviews {
        subview.place(at: CGPoint(x: bounds.minX + subview[Indent.self], y: bounds.minY), proposal: .unspecified)
      }
    }
    let cell = try layOut(100, 100) {
      layout {
        Box("plain")
        Box("modified").layoutValue(key: Indent.self, value: 20).padding(0).frame(width: 10).opacity(0.5)
        Box("twice").layoutValue(key: Indent.self, value: 20).layoutValue(key: Indent.self, value: 30)
        VStack { TupleView((Box("nested").layoutValue(key: Indent.self, value: 20), Box())) }
      }
    }
    #expect(try ["plain", "modified", "twice", "nested"].map { try cell.frame($0).minX } == [7, 20, 30, 7])
  }

  @Test(arguments: [false, true])
  func cacheIsMadeOnceAndReachesPlacement(isErased: Bool) throws {
    let log = Log()
    _ = try layOut(100, 100) {
      HStack {
        if isErased { AnyLayout(Caching(log: log)) { Box() } } else { Caching(log: log) { Box() } }
        Box()
      }
    }
    #expect(log.entries == ["made for 1", "placed after measuring"])
  }

  @Test func ownSpacingAndGuideReachTheParent() throws {
    let cell = try layOut {
      VStack(alignment: .leading) {
        Box("a", 20, 20)
        Opinionated { Box() }.named("custom")
      }
    }
    try cell.expect("a", x: 12)
    try cell.expect("custom", x: 0, y: 20)
  }

  @Test func builtInLayoutCanBeCalledFromACustomOne() throws {
    let cell = try layOut { Delegating { TupleView((Box("a", 20, 10), Box("b", 30, 40))) }.padding(5) }
    #expect(cell.size == CGSize(width: 64, height: 50))
    try cell.expect("a", x: 5, y: 35)
    try cell.expect("b", x: 29, y: 5)
  }
}

private enum Indent: LayoutValueKey {
  static let defaultValue: CGFloat = 7
}

/// Takes what it is offered, and places as the test says.
private struct Placing: Layout {
  let place: @Sendable (CGRect, Subviews) -> Void

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    place(bounds, subviews)
  }
}

private struct Caching: Layout {
  let log: Log

  func makeCache(subviews: Subviews) -> Bool {
    log.add("made for \(subviews.count)")
    return false
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Bool) -> CGSize {
    cache = true
    return CGSize(width: 10, height: 10)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Bool) {
    log.add(cache ? "placed after measuring" : "placed with a fresh cache")
  }
}

private struct Opinionated: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    CGSize(width: 40, height: 10)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {}
  func spacing(subviews: Subviews, cache: inout ()) -> ViewSpacing { .zero }

  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) -> CGFloat? {
    guide == .leading ? bounds.minX + 12 : nil
  }
}

private struct Delegating: Layout {
  private var row: AnyLayout { AnyLayout(HStackLayout(alignment: .bottom, spacing: 4)) }

  func makeCache(subviews: Subviews) -> AnyLayout.Cache { row.makeCache(subviews: subviews) }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout AnyLayout.Cache) -> CGSize {
    row.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout AnyLayout.Cache) {
    row.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
  }
}
