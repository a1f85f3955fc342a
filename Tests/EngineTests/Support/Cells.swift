import Proofsheet
import Testing

extension Matrix {
  /// One cell for a preview that has a canvas of its own.
  static var single: Matrix { Matrix(typeSizes: [.large]) }
}

/// The view centred on a canvas.
@MainActor func layOut(
  _ width: CGFloat, _ height: CGFloat, _ matrix: Matrix = .single,
  @ViewBuilder content: @escaping @MainActor () -> some View
) throws -> Cell {
  try layOut(Proof("test", layout: .fixed(width: width, height: height), content: content), matrix)
}

/// The view at its ideal size, which is then the cell's.
@MainActor func layOut(_ matrix: Matrix = .single, @ViewBuilder content: @escaping @MainActor () -> some View) throws
  -> Cell
{
  try layOut(Proof("test", layout: .sizeThatFits) { content().fixedSize() }, matrix)
}

/// The first cell. A warning fails the test, since it means that something else was laid out than was asked for.
@MainActor func layOut(_ proof: Proof, _ matrix: Matrix) throws -> Cell {
  var proof = proof
  proof.onWarning = { Issue.record("Unexpected \($0)") }
  return try #require(proof.cells(matrix).first)
}

@MainActor func warnings(_ matrix: Matrix = .single, @ViewBuilder of content: @escaping @MainActor () -> some View)
  throws -> [String]
{
  var proof = Proof("test", layout: .sizeThatFits, content: content)
  var found: [String] = []
  proof.onWarning = { found.append($0) }
  _ = try proof.cells(matrix)
  return found
}

/// Warnings without the file and line in front.
@MainActor func messages(_ matrix: Matrix = .single, @ViewBuilder of content: @escaping @MainActor () -> some View)
  throws -> [String]
{
  try warnings(matrix, of: content).map { $0.components(separatedBy: "warning: ").last ?? $0 }
}

func expectClose(
  _ actual: CGFloat, _ expected: CGFloat, within tolerance: CGFloat = 0.001, _ comment: Comment? = nil,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  #expect(
    abs(actual - expected) <= tolerance, "\(comment?.rawValue ?? "The length") is \(actual), not \(expected)",
    sourceLocation: sourceLocation)
}

extension Cell {
  func frame(_ name: String) throws -> CGRect { try view(name).frame }

  /// The strings of the placed texts, in order.
  var texts: [String] { views.compactMap(\.text) }

  /// Checks the parts of a view's frame that are given.
  func expect(
    _ name: String, x: CGFloat? = nil, y: CGFloat? = nil, width: CGFloat? = nil, height: CGFloat? = nil,
    within tolerance: CGFloat = 0.001, sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let frame = try frame(name)
    let parts = [
      ("x", frame.minX, x), ("y", frame.minY, y), ("width", frame.width, width), ("height", frame.height, height),
    ]
    for case (let part, let actual, let expected?) in parts {
      expectClose(actual, expected, within: tolerance, "\(name).\(part)", sourceLocation: sourceLocation)
    }
  }
}

extension View {
  func named(_ name: String) -> some View { accessibilityIdentifier(name) }
}

/// A colour with a name. It is flexible on each axis for which it has no length.
struct Box: View {
  let name: String
  let width, height: CGFloat?

  init(_ name: String = "box", _ width: CGFloat? = nil, _ height: CGFloat? = nil) {
    self.name = name
    self.width = width
    self.height = height
  }

  var body: some View { Color.blue.frame(width: width, height: height).named(name) }
}
