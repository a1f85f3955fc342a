import Foundation
import ProofsheetDrawing
import ProofsheetSupport

// Values as SVG spells them. Each attribute comes with a space before it, and in single quotes, which JSON leaves alone.

extension RGBA {
  /// Such as "#3f7df2", whatever the alpha.
  package var hexCode: String {
    // The opaque pixel starts with "ff", which keeps the zeros after it.
    let digits = String(RGBA(red: red, green: green, blue: blue).pixel, radix: 16)
    return "#" + digits.dropFirst("ff".count)
  }

  func svgAttributes(color: String, opacity: String) -> String {
    " \(color)='\(hexCode)'" + (alpha < 1 ? " \(opacity)='\(JSON.number(alpha))'" : "")
  }
}

extension CGRect {
  var svgAttributes: String {
    zip(["x", "y", "width", "height"], [minX, minY, width, height]).map { " \($0)='\(JSON.number($1))'" }.joined()
  }
}

extension CGAffineTransform {
  /// A factor keeps more digits than a length, since it may shrink a photo to an icon.
  var svgMatrix: String {
    let factors = [a, b, c, d].map { $0.isFinite && $0 != 0 ? Float($0).description : "0" }
    return "matrix(\((factors + [tx, ty].map(JSON.number)).joined(separator: " ")))"
  }
}

extension StrokeStyle {
  var svgAttributes: String {
    var attributes = " fill='none' stroke-width='\(JSON.number(lineWidth))'"
    if lineCap != .butt { attributes += " stroke-linecap='\(lineCap == .round ? "round" : "square")'" }
    if lineJoin == .miter {
      attributes += " stroke-miterlimit='\(JSON.number(max(1, miterLimit)))'"
    } else {
      attributes += " stroke-linejoin='\(lineJoin == .round ? "round" : "bevel")'"
    }
    guard !dash.isEmpty else { return attributes }
    let lengths = dash.map(JSON.number).joined(separator: " ")
    return attributes + " stroke-dasharray='\(lengths)' stroke-dashoffset='\(JSON.number(dashPhase))'"
  }
}
