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
    var clips: [Path]
  }

  private let draw: () -> [DrawItem]
  private lazy var runs = Self.runs(in: draw())

  init(draw: @escaping () -> [DrawItem]) { self.draw = draw }

  /// The longest run of a text element.
  func run(of element: Element) -> Run? {
    guard let string = element.text?.string else { return nil }
    return runs.filter { element.frame.insetBy(dx: -1, dy: -1).contains($0.origin) && string.contains($0.text) }
      .max { $0.text.count < $1.text.count }
  }

  private static func runs(in items: [DrawItem]) -> [Run] {
    var runs: [Run] = []
    func visit(_ items: [DrawItem], _ transform: CGAffineTransform, _ opacity: Double, _ clips: [Path]) {
      for item in items {
        switch item {
        case .glyphs(let run, let paint):
          let alpha = if case .color(let color) = paint { color.alpha } else { 1.0 }
          runs.append(
            Run(
              text: run.text, origin: run.origin.applying(transform), order: runs.count,
              isLegible: alpha * opacity > 0.15, clips: clips))
        case .group(.transform(let inner), let items): visit(items, inner.concatenating(transform), opacity, clips)
        case .group(.opacity(let inner), let items): visit(items, transform, opacity * inner, clips)
        case .group(.blur(let radius), let items): visit(items, transform, radius >= 3 ? 0 : opacity, clips)
        case .group(.clip(let path, false), let items):
          visit(items, transform, opacity, clips + [path.applying(transform)])
        case .group(_, let items): visit(items, transform, opacity, clips)
        default: break
        }
      }
    }
    visit(items, .identity, 1, [])
    return runs
  }
}
