import ProofsheetRender
import SwiftUI

extension Proof {
  /// Runs work such as painting, which holds none of the user's code and grows with the page, off the cell's clock.
  package func untimed<Result>(_ work: () throws -> Result) rethrows -> Result {
    onTiming(false)
    defer { onTiming(true) }
    return try work()
  }

  /// The scale at which a drawing fits a PNG. Where that is lower than was asked for, the user is told.
  func scale(of drawing: Drawing, named name: String, atMost wanted: CGFloat, longestSide: Int? = nil) -> CGFloat {
    let scale = drawing.scale(atMost: wanted, longestSide: longestSide ?? Limits.imageSide)
    let asked = longestSide.map { min(wanted, CGFloat($0) / max(drawing.size.width, drawing.size.height)) } ?? wanted
    guard scale < asked else { return scale }
    let size = "\(drawing.size.width.rounded().label) by \(drawing.size.height.rounded().label) pt"
    let advice =
      "\(name) is \(size), too large for a PNG at \(wanted.label)x, so it is drawn at \(scale.label)x. "
      + "Set --height to draw one screen of it."
    report(Warning(advice, kind: .advice))
    return scale
  }
}
