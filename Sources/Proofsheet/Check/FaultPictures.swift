import ProofsheetRender
import SwiftUI

extension Fault {
  private enum Mark {
    static let outset = CGSize(width: 2, height: 1)
    static let cornerRadius: CGFloat = 3
    static let lineWidth: CGFloat = 1.5
    /// Keeps the whole width of the line inside the cell.
    static let edgeClearance: CGFloat = 1
  }

  /// Outlines around what is wrong, kept inside the cell.
  @MainActor func mark(in cell: Cell) -> [DrawItem] {
    var environment = EnvironmentValues()
    environment.colorScheme = cell.appearance
    let color = (isError ? Theme.error : Theme.caution).rgba(in: environment)
    let bounds = CGRect(origin: .zero, size: cell.size).insetBy(dx: Mark.edgeClearance, dy: Mark.edgeClearance)
    return boxes.compactMap { box in
      let outline = box.insetBy(dx: -Mark.outset.width, dy: -Mark.outset.height).intersection(bounds)
      guard !outline.isEmpty else { return nil }
      let path = Path(roundedRect: outline, cornerRadius: Mark.cornerRadius)
      return .stroke(path, .color(color), StrokeStyle(lineWidth: Mark.lineWidth))
    }
  }
}

extension Checker {
  private enum Picture {
    static let scale: CGFloat = 2
    static let spacing: CGFloat = 10
    static let margin: CGFloat = 24
    /// Leaves the words room beside a narrow cell.
    static let leastWidth: CGFloat = 320
  }

  /// Writes a picture of a finding's worst case, and returns its path.
  package func writePicture(of finding: Diagnosis, number: Int, to folder: OutputFolder) throws -> String {
    let cell = try studio.cell(variants(inRow: finding.worst.row)[finding.worst.column])
    var drawing = cell.drawing()
    for fault in try faults(in: cell) where fault.cause == finding.cause {
      drawing.items += fault.mark(in: cell)
    }
    let figure = VStack(alignment: .leading, spacing: Picture.spacing) {
      Text("\(finding.preview) at \(cell.variant.summary)").font(Theme.heading)
      CellPicture(cell: FinishedCell(variant: cell.variant, drawing: drawing))
      Text(claim: finding.message, in: finding.severity == .error ? Theme.error : Theme.caution, note: "")
      Text(finding.hint).foregroundStyle(Theme.quietInk)
    }
    .frame(width: max(Picture.leastWidth, drawing.size.width), alignment: .leading)
    .padding(Picture.margin)
    .background(Theme.paper)

    let picture = try Typesetter(appearance: .light, scale: Picture.scale).draw(figure)
    let name = "\(studio.proof.fileStem).\(number)-\(finding.kind.rawValue).png"
    let scale = studio.proof.scale(of: picture, named: name, atMost: Picture.scale)
    return try studio.proof.untimed { try folder.write(picture.png(scale: scale), named: name).path }
  }
}
