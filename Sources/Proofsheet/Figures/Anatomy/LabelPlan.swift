import SwiftUI

/// Where the label of each measure goes: on its band if it hides nothing there, and otherwise in the margin.
@MainActor struct LabelPlan {
  struct Label {
    let caption: Measure.Caption
    let box: CGRect
  }

  /// A label on its band, centred on a spot of it.
  struct Inset {
    let measure: Measure
    let label: Label
  }

  /// A callout that is wanted, with the measures of which it is to point at one.
  private typealias Request = (caption: Measure.Caption, measures: [Measure])

  /// Between a label and anything else.
  static let clearance: CGFloat = 1.5
  /// How far a number may stand out on each side of its band. A name is so long that it would hide an edge.
  private static let mostOverhang: CGFloat = 2
  /// Enough to find a good leader among the many members that a family has in a long list.
  private static let mostCandidates = 24

  private(set) var insets: [Inset] = []
  private(set) var callouts: [Callout] = []
  private(set) var pills: [Measure.Caption: Drawing] = [:]

  private let anatomy: Anatomy
  private let typesetter: Typesetter
  private var taken = BoxIndex<Void>()

  /// `body` is the box around which the margin lies. `keptClear` is what else has been drawn on the cell.
  init(_ anatomy: Anatomy, body: CGRect, keptClear: [CGRect], typesetter: Typesetter) throws {
    self.anatomy = anatomy
    self.typesetter = typesetter
    for box in keptClear { taken.insert(box) }

    var requests: [Request] = []
    for family in Self.families(of: anatomy.measures) { requests += try place(family) }
    var router = LeaderRouter(body: body, content: anatomy.content, labels: taken)
    var leaders: [Leader] = []
    for (caption, measures) in requests {
      let size = try pill(caption).size
      if let leader = router.route(caption, sized: size, toOneOf: measures) { leaders.append(leader) }
    }
    callouts = Edge.allCases.flatMap { side in
      Margin(side: side, body: body).callouts(for: leaders.filter { $0.side == side })
    }
  }

  var labels: [Label] { insets.map(\.label) + callouts.map(\.label) }

  /// The widest first, and otherwise in the order of the source.
  private static func families(of measures: [Measure]) -> [[Measure]] {
    let members = Dictionary(grouping: measures, by: \.family)
    let families = measures.map(\.family).uniqued().compactMap { members[$0] }
    return families.sorted { $0[0].length > $1[0].length }
  }

  /// Labels what it can in place, and returns the callouts that are needed for the rest.
  ///
  /// Every band gets its number, and a family says its name once. Of a family of corners, one is labelled.
  private mutating func place(_ family: [Measure]) throws -> [Request] {
    let caption = family[0].caption
    guard caption.kind != .corner else { return [(caption, Array(family.prefix(Self.mostCandidates)))] }
    var rest = family
    var requests: [Request] = []
    if let named = try family.firstIndex(where: { try placeInset(caption, on: $0) }) {
      rest.remove(at: named)
    } else {
      // A band with no room even for its number needs a callout anyway.
      let cramped = try family.firstIndex { try freeBox(for: $0.shortCaption, on: $0) == nil }
      requests.append((caption, [rest.remove(at: cramped ?? 0)]))
    }
    for measure in rest where try !placeInset(measure.shortCaption, on: measure) {
      requests.append((measure.shortCaption, [measure]))
    }
    return requests
  }

  private mutating func placeInset(_ caption: Measure.Caption, on measure: Measure) throws -> Bool {
    guard let box = try freeBox(for: caption, on: measure) else { return false }
    taken.insert(box)
    insets.append(Inset(measure: measure, label: Label(caption: caption, box: box)))
    return true
  }

  private mutating func freeBox(for caption: Measure.Caption, on measure: Measure) throws -> CGRect? {
    let size = try pill(caption).size
    let overhang = caption == measure.shortCaption ? Self.mostOverhang : .visibleDifference
    let room = measure.box.insetBy(dx: -overhang, dy: -overhang).intersection(anatomy.window)
    return measure.spots.lazy.map { CGRect(center: $0, size: size) }.first { [self] box in
      guard room.encloses(box) else { return false }
      guard taken.count(meeting: box.insetBy(dx: -Self.clearance, dy: -Self.clearance)) == 0 else { return false }
      return anatomy.content.obstacles(to: measure, meeting: box).isEmpty
    }
  }

  private mutating func pill(_ caption: Measure.Caption) throws -> Drawing {
    let pill = try pills[caption] ?? typesetter.pill(caption.text, color: caption.kind.color)
    pills[caption] = pill
    return pill
  }
}

extension BoxIndex<Anatomy.Content> {
  /// The content in a box, less the ground on which the measure lies.
  func obstacles(to measure: Measure, meeting box: CGRect) -> [CGRect] {
    let obstacles = entries(meeting: box).filter { entry in
      entry.value == .ink || !entry.box.encloses(measure.box, slack: .visibleDifference)
    }
    return obstacles.map(\.box)
  }
}
