import SwiftUI

/// What only the picture tells about a cell's texts. It is drawn on the first question, since few cells raise one.
final class PaintedText {
  struct Run {
    var text: String
    var origin: CGPoint
    /// Later runs are painted over earlier ones.
    var order: Int
    /// False if it is clear, very faint or blurred.
    var isLegible: Bool
    /// Outermost first.
    var clips: [Path]
  }

  /// What the groups around an item do to it.
  private struct Surroundings {
    var transform = CGAffineTransform.identity
    var opacity = 1.0
    var clips: [Path] = []
  }

  /// Text cannot be read at this opacity or less, nor under a blur of this radius or more.
  private static let illegibleOpacity = 0.15
  private static let illegibleBlur: CGFloat = 3

  private let draw: () -> [DrawItem]
  private lazy var runs: BoxIndex<Run> = {
    var runs: [Run] = []
    Self.collect(draw(), within: Surroundings(), into: &runs)
    var index = BoxIndex<Run>()
    for run in runs where abs(run.origin.y) <= Limits.length {
      index.insert(CGRect(origin: run.origin, size: .zero), run)
    }
    return index
  }()

  init(draw: @escaping () -> [DrawItem]) { self.draw = draw }

  /// The longest run of a text element.
  func run(of element: Element) -> Run? {
    guard let string = element.text?.string else { return nil }
    // Snapping to pixels can move a run just outside its frame.
    let snapping: CGFloat = 1
    let area = element.frame.insetBy(dx: -snapping, dy: -snapping)
    let own = runs.entries(meeting: area).map(\.value).filter { string.contains($0.text) }
    return own.max { $0.text.count < $1.text.count }
  }

  private static func collect(_ items: [DrawItem], within outer: Surroundings, into runs: inout [Run]) {
    for item in items {
      switch item {
      case .glyphs(let glyphs, let paint):
        let alpha = if case .color(let color) = paint { color.alpha } else { 1.0 }
        let run = Run(
          text: glyphs.text, origin: glyphs.origin.applying(outer.transform), order: runs.count,
          isLegible: alpha * outer.opacity > illegibleOpacity, clips: outer.clips)
        runs.append(run)
      case .group(let effect, let members):
        var inner = outer
        switch effect {
        case .transform(let transform): inner.transform = transform.concatenating(outer.transform)
        case .opacity(let opacity): inner.opacity *= opacity
        case .blur(let radius) where radius >= illegibleBlur: inner.opacity = 0
        case .clip(let path, false): inner.clips.append(path.applying(outer.transform))
        default: break
        }
        collect(members, within: inner, into: &runs)
      default: break
      }
    }
  }
}
