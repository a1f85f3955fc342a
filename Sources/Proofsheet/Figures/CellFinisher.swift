import SwiftUI

/// Reads and checks the cells of a study, and keeps only the picture and the facts.
@MainActor struct CellFinisher {
  private let studio: Studio
  private let options: RenderOptions
  private let reader: CellReader
  private let checker: Checker?

  init(_ study: Study, studio: Studio, options: RenderOptions, findingFaults: Bool) {
    self.studio = studio
    self.options = options
    reader = CellReader(study: study, studio: studio)
    checker = findingFaults ? Checker(studio, options: CheckOptions()) : nil
  }

  func cell(_ variant: Variant) throws -> FinishedCell { try finish(studio.cell(variant)) }

  func finish(_ cell: Cell) throws -> FinishedCell {
    let (drawing, frame) = try CellFigure(cell: cell, options: options).framed()
    var finished = FinishedCell(variant: cell.variant, drawing: drawing, frame: frame)
    finished.hasOwnOutline = options.showsDeviceOutline
    finished.reading = try reader.reading(of: cell)
    // What is scrolled or cropped out of the picture is only counted, so it still gets a cell of its own.
    let shown = CGRect(origin: .zero, size: drawing.size).offsetBy(dx: -frame.minX, dy: -frame.minY)
    let all = try checker?.faults(in: cell).filter(\.isForSheet) ?? []
    let faults = all.filter { $0.isLevel(with: shown) }
    finished.unseenFaultCount = all.count - faults.count
    finished.faults = (faults.filter(\.isError) + faults.filter { !$0.isError }).map(FaultNote.init)
    return finished
  }
}

extension Fault {
  fileprivate func isLevel(with window: CGRect) -> Bool {
    boxes.isEmpty || boxes.contains { $0.maxY >= window.minY && $0.minY < window.maxY }
  }
}

extension FaultNote {
  fileprivate init(_ fault: Fault) {
    self.init(cause: fault.cause, message: fault.message, source: fault.source, boxes: fault.boxes)
  }
}
