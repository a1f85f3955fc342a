import SwiftUI

/// A layout reduced to blocks and lines of text, made from its real frames.
struct Wireframe: Sendable {
  private static let mostMarks = 80
  /// A line's thickness, as a share of its text's.
  private static let lineShare: CGFloat = 0.42

  /// Images, shapes, controls, and views with a background of their own.
  private(set) var blocks: [CGRect] = []
  private(set) var lines: [CGRect] = []

  /// The box around all marks.
  var bounds: CGRect { (blocks + lines).reduce(CGRect.null) { $0.union($1) } }

  /// What holds one of the `opening` boxes is looked into, and is not one block.
  init(_ elements: [Element], within window: CGRect, opening: [CGRect]) {
    let childrenByParent = Dictionary(grouping: elements.indices) { elements[$0].parent }
    var waiting = Array(childrenByParent[nil, default: []].reversed())
    while let index = waiting.popLast(), blocks.count + lines.count < Self.mostMarks {
      let element = elements[index]
      let children = childrenByParent[index, default: []]
      guard element.isVisible else { continue }
      let frame = element.frame.intersection(window)
      let isOpened = opening.contains(where: element.frame.looksToEnclose)
      let isBacked = element.kind == .background && children.first.map { elements[$0].text == nil } == true
      if element.text != nil {
        lines += Self.lines(of: element).map { $0.intersection(window) }.filter { !$0.isEmpty }
      } else if children.isEmpty {
        let isSolid = element.isFill || element.kind == .image
        let isBackdrop = isOpened && !opening.contains(element.frame)
        if isSolid, !isBackdrop, !frame.isEmpty { blocks.append(frame) }
      } else if isBacked, !isOpened {
        if !frame.isEmpty { blocks.append(frame) }
      } else {
        waiting += children.reversed()
      }
    }
  }

  private static func lines(of element: Element) -> [CGRect] {
    let count = max(1, element.text?.baselines.count ?? 1)
    let pitch = element.frame.height / CGFloat(count)
    return (0..<count).map { line in
      let center = CGPoint(x: element.frame.midX, y: element.frame.minY + (CGFloat(line) + 0.5) * pitch)
      return CGRect(center: center, size: CGSize(width: element.frame.width, height: pitch * lineShare))
    }
  }
}
