import Foundation
import ProofsheetDrawing
import ProofsheetSupport
import ProofsheetText

/// The definitions that a series of pictures share. Asking for one again gives the id that it got first.
struct SVGParts {
  /// A run of glyphs, wherever it stands.
  private struct Word: Hashable {
    let face: FontFace
    let numbers: [Int32]
  }

  private struct Image {
    let original: Bitmap
    let id: String
    let size: CGSize
  }

  /// From farther away, the part of a shape that shows would be out of a relative path's range.
  private static let farthestOrigin: CGFloat = 100_000

  private(set) var definitions: [String] = []
  private var idsByMarkup: [String: String] = [:]
  private var idsByShape: [RelativePath: String] = [:]
  private var idsByWord: [Word: String] = [:]
  private var idsByGlyph: [FontFace: [UInt32: String]] = [:]
  /// By their number of pixels. Comparing a photo with itself costs nothing, where hashing it would read it all.
  private var images: [Int: [Image]] = [:]

  static func use(_ id: String, at origin: CGPoint, _ attributes: String) -> String {
    "<use href='#\(id)' x='\(JSON.number(origin.x))' y='\(JSON.number(origin.y))'\(attributes)/>"
  }

  mutating func define(_ tag: String, _ attributes: String = "", content: String = "") -> String {
    let rest = "\(attributes)>\(content)</\(tag)>"
    if let id = idsByMarkup[rest] { return id }
    let id = "d\(definitions.count)"
    definitions.append("<\(tag) id='\(id)'\(rest)")
    idsByMarkup[rest] = id
    return id
  }

  /// The path as it is from its top left corner, and that corner. Nil for an empty path.
  mutating func shape(_ path: Path) -> (id: String, origin: CGPoint)? {
    guard !path.isEmpty else { return nil }
    let corner = path.controlBounds.origin
    let origin = abs(corner.x) + abs(corner.y) < Self.farthestOrigin ? corner : .zero
    return (shape(RelativePath(path, from: origin)), origin)
  }

  /// The glyphs as they are from the run's origin.
  mutating func word(_ run: GlyphRun) -> String {
    let placements = run.glyphs.map { run.placement(of: $0).measured(from: run.origin) }
    let measures = placements.flatMap { [$0.a, $0.d, $0.tx, $0.ty] }.map(RelativePath.steps)
    let word = Word(face: run.face, numbers: measures + run.glyphs.map { Int32(truncatingIfNeeded: $0.id) })
    if let id = idsByWord[word] { return id }
    let letters = zip(run.glyphs, placements).map { glyph, placement in
      "<use href='#\(self.glyph(glyph.id, of: run.face))' transform='\(placement.svgMatrix)'/>"
    }
    let id = define("g", content: letters.joined())
    idsByWord[word] = id
    return id
  }

  /// An image with one unit to the pixel, which has fewer pixels than a very large bitmap.
  mutating func image(_ bitmap: Bitmap) throws -> (id: String, size: CGSize) {
    if let known = images[bitmap.pixels.count]?.first(where: { $0.original == bitmap }) {
      return (known.id, known.size)
    }
    let whole = CGRect(x: 0, y: 0, width: bitmap.width, height: bitmap.height)
    let isTooLarge = max(whole.width, whole.height) > Drawing.longestEmbeddedSide
    let kept = isTooLarge ? try Drawing.bitmap(of: .image(bitmap, whole), in: whole, density: 1) : bitmap
    let address = "data:image/png;base64," + kept.png(scale: 1).base64EncodedString()
    let id = define("image", " width='\(kept.width)' height='\(kept.height)' href='\(address)'")
    let size = CGSize(width: kept.width, height: kept.height)
    images[bitmap.pixels.count, default: []].append(Image(original: bitmap, id: id, size: size))
    return (id, size)
  }

  /// What gives "fill" or "stroke" a paint, on a part that is used at `origin`.
  mutating func attributes(of paint: Paint, as property: String, from origin: CGPoint) -> String {
    switch paint {
    case .color(let color): color.svgAttributes(color: property, opacity: property + "-opacity")
    case .frost(let frost): attributes(of: .color(frost.veil.faded(frost.opacity)), as: property, from: origin)
    case .gradient(let stops, let geometry): " \(property)='url(#\(gradient(stops, geometry, from: origin)))'"
    }
  }

  private mutating func shape(_ path: RelativePath) -> String {
    if let id = idsByShape[path] { return id }
    let id = define("path", " d='\(path.svgData)'")
    idsByShape[path] = id
    return id
  }

  private mutating func glyph(_ glyph: UInt32, of face: FontFace) -> String {
    if let id = idsByGlyph[face]?[glyph] { return id }
    let id = shape(RelativePath(CairoFont.of(face).outline(of: glyph), from: .zero))
    idsByGlyph[face, default: [:]][glyph] = id
    return id
  }

  private mutating func gradient(_ stops: [Paint.Stop], _ geometry: Paint.Geometry, from origin: CGPoint) -> String {
    let content = stops.preparedForStraightBlending.map { stop in
      let color = stop.color.svgAttributes(color: "stop-color", opacity: "stop-opacity")
      return "<stop offset='\(JSON.number(stop.location))'\(color)/>"
    }
    func define(_ tag: String, _ numbers: KeyValuePairs<String, CGFloat>, transform: CGAffineTransform) -> String {
      let measures = numbers.map { " \($0)='\(JSON.number($1))'" }.joined()
      let space = " gradientUnits='userSpaceOnUse' gradientTransform='\(transform.measured(from: origin).svgMatrix)'"
      return self.define(tag, measures + space, content: content.joined())
    }
    switch geometry {
    case .linear(let from, let to):
      return define("linearGradient", ["x1": from.x, "y1": from.y, "x2": to.x, "y2": to.y], transform: .identity)
    case .radial(let center, let inner, let outer, let stretch):
      return define(
        "radialGradient", ["cx": center.x, "cy": center.y, "fr": max(0, inner), "r": max(0, outer)],
        transform: CGAffineTransform(scaleX: 1, y: stretch).around(center))
    case .angular: preconditionFailure("An item with an angular gradient needs pixels.")
    }
  }
}

extension CGAffineTransform {
  /// Into coordinates that start at `origin`.
  fileprivate func measured(from origin: CGPoint) -> CGAffineTransform {
    concatenating(CGAffineTransform(translationX: -origin.x, y: -origin.y))
  }
}
