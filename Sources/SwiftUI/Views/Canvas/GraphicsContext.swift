/// Where a canvas draws. Copies share the picture, and each has its own transform, clips and filters.
/// - Support: approximate
public struct GraphicsContext {
  public typealias BlendMode = ProofsheetDrawing.BlendMode

  public struct ClipOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let inverse = Self(rawValue: 1)
  }

  /// What the canvas's place among the views provides.
  struct Services {
    let environment: EnvironmentValues
    let symbols: [Node]
    let text: (Text, Shading) -> Node
    let image: (Image, Shading) -> Node
    let warn: (String) -> Void
  }

  /// The picture that copies of a context share.
  final class Sheet {
    var items: [DrawItem] = []
  }

  /// Stands for "everywhere", and is small enough for a painter's fixed-point numbers.
  private static let plane = CGRect(x: -20_000, y: -20_000, width: 40_000, height: 40_000)

  let services: Services
  let sheet = Sheet()
  /// Clips and filters, outermost first, in the sheet's coordinates.
  private var effects: [Effect] = []
  public var opacity: Double = 1
  public var blendMode = BlendMode.normal
  public var transform = CGAffineTransform.identity
  public private(set) var clipBoundingRect = plane

  init(services: Services) { self.services = services }

  public var environment: EnvironmentValues { services.environment }

  public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }
  public mutating func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
  public mutating func rotate(by angle: Angle) { concatenate(CGAffineTransform(rotationAngle: angle.radians)) }

  public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
    var outline = path.applying(transform)
    if options.contains(.inverse) {
      outline.addRect(Self.plane)
    } else {
      clipBoundingRect = clipBoundingRect.intersection(path.boundingRect)
    }
    effects.append(.clip(outline, evenOdd: style.isEOFilled || options.contains(.inverse)))
  }

  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    let mask = DrawItem.group(.opacity(opacity), [.group(.transform(transform), try layer(content))])
    guard options.contains(.inverse) else { return effects.append(.mask([mask])) }
    let everything = DrawItem.fill(Path(Self.plane), .color(.black))
    let inverse = DrawItem.group(.isolate, [everything, .group(.blend(.destinationOut), [mask])])
    effects.append(.mask([inverse]))
  }

  public mutating func addFilter(_ filter: Filter, options: FilterOptions = []) {
    if let effect = filter.effect(services) { effects.append(effect) }
  }

  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    add([.group(.isolate, try layer(content))])
  }

  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    add([.fill(path, shading.paint(for: path, in: environment), evenOdd: style.isEOFilled)])
  }

  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    add([.stroke(path, shading.paint(for: path, in: environment), style)])
  }

  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  private func layer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> [DrawItem] {
    var inner = GraphicsContext(services: services)
    try content(&inner)
    return inner.sheet.items
  }

  /// Draws the items with this context's transform, then its opacity, its clips and filters, and its blend mode.
  func add(_ items: [DrawItem]) {
    var wrapped = items
    if transform != .identity { wrapped = [.group(.transform(transform), wrapped)] }
    if opacity < 1 { wrapped = [.group(.opacity(opacity), wrapped)] }
    for effect in effects.reversed() { wrapped = [.group(effect, wrapped)] }
    if blendMode != .normal { wrapped = [.group(.blend(blendMode), wrapped)] }
    sheet.items += wrapped
  }
}
