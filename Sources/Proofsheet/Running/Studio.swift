import ProofsheetResources
import ProofsheetText
import SwiftUI

/// Lays one proof out, variant by variant. Every cell starts with fresh state.
@MainActor package struct Studio {
  let proof: Proof
  package let matrix: Matrix
  let service: TextService
  var text: any TextMeasuring

  package init(_ proof: Proof, _ matrix: Matrix) throws {
    try matrix.validate()
    var fonts = matrix.fonts
    fonts.folders += proof.fontFiles
    self.proof = proof
    self.matrix = matrix
    service = try fonts.service()
    text = service
  }

  /// Every variant, row by row.
  package func variants() throws -> [Variant] {
    let rows = matrix.rows()
    let columnCount = rows.first.map { matrix.columns(of: $0, canvas: proof.canvas).count } ?? 0
    try Self.limit(cells: rows.count * columnCount)
    return rows.flatMap { matrix.columns(of: $0, canvas: proof.canvas) }
  }

  static func limit(cells count: Int) throws {
    guard count > Limits.cells else { return }
    throw ProofsheetError("The matrix has \(count) cells; the limit is \(Limits.cells). Give fewer widths or variants.")
  }

  /// A new run of the view, with fresh state.
  func makeSession() -> Session {
    Session(text: text, resources: proof.resources, report: proof.report, build: proof.build)
  }

  /// The view in a session of its own. Its warnings are reported.
  package func cell(_ variant: Variant) throws -> Cell {
    let first = try settle(variant, in: makeSession())
    let cell = first.fillsAnyHeight ? try grown(first.cell) : first.cell
    for warning in cell.warnings { proof.report(warning) }
    for problem in proof.resources?.takeProblems() ?? [] { proof.report(Warning(problem)) }
    proof.onProgress()
    return cell
  }

  /// Offers more height for as long as that helps.
  private func grown(_ first: Cell) throws -> Cell {
    func attempt(_ height: CGFloat) throws -> Cell {
      proof.onProgress()
      return try settle(first.variant, in: makeSession(), fillingHeight: height).cell
    }
    var cell = first
    var shortage = first.shortagesOfHeight
    guard shortage > 0, first.size.height < FillingHeight.most else { return first }
    let unavoidable = try attempt(FillingHeight.most).shortagesOfHeight
    while shortage > unavoidable, cell.size.height < FillingHeight.most {
      cell = try attempt(FillingHeight.next(after: cell.size.height))
      shortage = cell.shortagesOfHeight
    }
    return cell
  }

  /// Lets a session settle in a variant. If that has no height and the root would fill any, it is offered at least
  /// `fillingHeight`.
  func settle(
    _ variant: Variant, in session: Session, fillingHeight: CGFloat = FillingHeight.least, clipsScrolling: Bool = true,
    watch: (PlacedScene) -> Void = { _ in }
  ) throws -> (cell: Cell, fillsAnyHeight: Bool) {
    var environment = EnvironmentValues(variant, of: matrix)
    if !clipsScrolling { environment[ScrollSettings.self].options.clipsVertically = false }
    var fills = false
    func place(_ root: Node) -> CGSize {
      fills = variant.height == nil && root.fillsAnyHeight(atWidth: variant.width)
      guard fills else {
        let size = Self.place(root, variant: variant, height: variant.height)
        guard variant.height == nil, root.makeRoomForLayers() else { return size }
        return Self.place(root, variant: variant, height: nil)
      }
      let ideal = root.size(for: ProposedViewSize(width: variant.width, height: nil)).height
      return Self.place(root, variant: variant, height: ideal.clamped(fillingHeight, Limits.length))
    }
    let scene = try session.settle(in: environment, place: place, watch: watch)
    return (Cell(name: proof.name, variant: variant, scene: scene, warnings: session.warnings), fills)
  }

  /// Centres the root in the safe area, and returns the cell's size.
  private static func place(_ root: Node, variant: Variant, height: CGFloat?) -> CGSize {
    let proposal = ProposedViewSize(width: variant.width, height: height).inset(by: variant.safeArea)
    let answer = root.size(for: proposal)
    let own = CGSize(width: min(answer.width, Limits.length), height: min(answer.height, Limits.length))
    let size = variant.hugsContent ? own : CGSize(width: variant.width, height: height ?? own.height)
    let safe = CGRect(origin: .zero, size: size).inset(by: variant.safeArea)
    root.place(
      at: CGRect(center: safe.center, size: own).origin, proposal: proposal,
      safeArea: SafeArea(bounds: safe, margins: variant.safeArea))
    return size
  }
}
