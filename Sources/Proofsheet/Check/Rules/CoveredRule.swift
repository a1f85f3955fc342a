import SwiftUI

/// Content at either end of a scroll view that stays under a bar, however far one scrolls.
@MainActor enum CoveredRule: Rule {
  /// What covers more of the scroll view's height is a panel, laid over it on purpose.
  private static let tallestBar: CGFloat = 0.4

  static func faults(in inspection: Inspection) -> [Fault] {
    let elements = inspection.elements
    return elements.indices.filter { elements.scrolls($0, along: .vertical) && elements[$0].isVisible }.flatMap {
      scrollView in
      bars(over: scrollView, in: inspection).compactMap { fault(under: $0, in: scrollView, inspection) }
    }
  }

  /// The user's shapes and colours that are painted just after the scroll view, and over a part of it.
  private static func bars(over scrollView: Int, in inspection: Inspection) -> [Int] {
    let elements = inspection.elements
    let window = elements[scrollView].frame
    return elements.indices[inspection.descendants(of: scrollView).upperBound...].prefix(Tolerance.neighbours).filter {
      index in
      let element = elements[index]
      guard element.isFill, element.isVisible, !element.isChrome, element.displacements == element.positions else {
        return false
      }
      let shared = element.frame.intersection(window)
      return !shared.isNull && shared.shorterSide > Tolerance.slight && shared.height < window.height * tallestBar
    }
  }

  private static func fault(under bar: Int, in scrollView: Int, _ inspection: Inspection) -> Fault? {
    let elements = inspection.elements
    let inside = inspection.descendants(of: scrollView)
    guard let first = inside.first else { return nil }
    let window = elements[scrollView].frame
    let whole = elements[first].frame
    let cover = elements[bar].frame
    let isAtFoot = cover.midY > window.midY
    // A bar in the middle can be scrolled past.
    guard min(cover.minY - window.minY, window.maxY - cover.maxY) < cover.height else { return nil }
    let shift = isAtFoot ? min(0, window.maxY - whole.maxY) : max(0, window.minY - whole.minY)
    let end = isAtFoot ? inside.suffix(Tolerance.neighbours) : inside.prefix(Tolerance.neighbours)
    let hidden = inspection.content(in: end).first { index in
      let center = elements[index].frame.center.moved(x: 0, y: shift)
      return cover.contains(center) && inspection.nodes.hides(bar, center)
    }
    guard let hidden else { return nil }
    return inspection.fault(
      .overlap, isError: false, at: bar, victims: [hidden],
      "\(inspection.name(of: hidden)) stays under a bar, however far one scrolls",
      hint: "Add the bar to the scroll view with .safeAreaInset(edge: .\(isAtFoot ? "bottom" : "top")).")
  }
}
