import ProofsheetRender
import SwiftUI

/// A cell as it is stored: its layout, and its picture unless the text alone is kept.
struct Snapshot {
  static let pictureSuffix = ".png"

  /// The name of its files, without their suffixes.
  let name: String
  var record: LayoutRecord
  /// What a reference of that format is held against.
  let recordInFormat1: LayoutRecord
  let bitmap: Bitmap?
  let scale: CGFloat

  @MainActor init(_ cell: Cell, of proof: Proof, storage: SnapshotOptions.Storage, tools: String) throws {
    name = "\(proof.fileStem).\(cell.variant.identifier)"
    record = LayoutRecord(cell, tools: tools)
    record.locateModifiers(with: proof.modifierLine)
    record.gaps = (cell.warnings + proof.gaps.all).filter { $0.kind != .advice }.map(\.message).uniqued()
    recordInFormat1 = LayoutRecord(inFormat1: cell)
    guard storage == .both else {
      scale = cell.variant.scale
      bitmap = nil
      return
    }
    let drawing = cell.drawing()
    let scale = proof.scale(of: drawing, named: name + Self.pictureSuffix, atMost: cell.variant.scale)
    self.scale = scale
    bitmap = try proof.untimed { try drawing.bitmap(scale: scale) }
  }

  /// Equal for snapshots that look the same.
  var likeness: StableHash { Self.likeness(of: record, bitmap: bitmap) }

  static func likeness(of record: LayoutRecord, bitmap: Bitmap?) -> StableHash {
    let landmarks = Landmarks(record)
    guard let bitmap else { return StableHash(of: landmarks.frames + landmarks.paint) }
    let multiplier: UInt32 = 31
    let pixelHash = bitmap.pixels.reduce(0) { $0 &* multiplier &+ $1 }
    return StableHash(of: landmarks.frames).mixed(Int(pixelHash))
  }

  func writeLayout(to folder: OutputFolder) throws {
    _ = try folder.write(Data(record.text.utf8), named: name + LayoutRecord.fileSuffix)
  }

  func writePicture(to folder: OutputFolder) throws {
    guard let bitmap else { return }
    _ = try folder.write(bitmap.png(scale: scale), named: name + Self.pictureSuffix)
  }
}
