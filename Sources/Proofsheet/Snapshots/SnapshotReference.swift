import ProofsheetRender
import SwiftUI

/// What is on disk for one cell.
struct SnapshotReference {
  private(set) var record: LayoutRecord?
  private(set) var bitmap: Bitmap?
  /// Whether a file that is wanted is not there.
  private(set) var isIncomplete = false
  /// Why a file that is there cannot be read.
  private(set) var damage: String?
  /// The absolute path of the previewed file for which the command recorded it.
  private(set) var owner: String?

  init(base: String, wantsPicture: Bool) {
    record = read(base + LayoutRecord.fileSuffix, LayoutRecord.init(parsing:))
    if wantsPicture { bitmap = read(base + Snapshot.pictureSuffix, Self.picture) }
    owner = record?.owner.map { FilePath.absolute($0, from: FilePath.folder(of: base)) }
  }

  /// As a snapshot's. Nil if there is no readable layout.
  static func likeness(at base: String) -> StableHash? {
    let reference = SnapshotReference(base: base, wantsPicture: true)
    return reference.record.map { Snapshot.likeness(of: $0, bitmap: reference.bitmap) }
  }

  private mutating func read<Value>(_ path: String, _ decode: (Data) throws -> Value) -> Value? {
    guard FileManager.default.fileExists(atPath: path) else {
      isIncomplete = true
      return nil
    }
    do {
      return try decode(FileManager.default.contents(atPath: path) ?? Data())
    } catch {
      damage = "The reference '\(path)' cannot be read: \(error)."
      return nil
    }
  }

  private static func picture(in data: Data) throws -> Bitmap {
    if let bitmap = Bitmap(png: data) { return bitmap }
    let isLFSPointer = data.starts(with: "version https://git-lfs".utf8)
    throw ProofsheetError(isLFSPointer ? "it is a Git LFS pointer; run 'git lfs pull'" : "it is not a whole PNG")
  }
}
