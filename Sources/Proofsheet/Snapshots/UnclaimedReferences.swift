import SwiftUI

/// The references that a full run did not use, by their paths without a suffix.
package struct UnclaimedReferences {
  /// Those that were recorded for the run's own previews, and so may be deleted.
  package private(set) var unused: [String] = []
  /// Those of files that are gone. They are only listed.
  package private(set) var leftovers: [String] = []

  /// For the command, whose inputs have these places.
  package init(of inputs: [ReferencePlaces], claimed: Set<String>) {
    for places in inputs {
      let unclaimed = places.folders.flatMap { Self.bases(in: $0) }.filter { !claimed.contains($0) }
      unused += unclaimed.filter { base in
        let reference = SnapshotReference(base: base, wantsPicture: false)
        return reference.record?.format == 1 ? places.isSoleUser : reference.owner.map(places.isSource) == true
      }
    }
    let kept = claimed.union(unused)
    let folders = inputs.map(\.root).uniqued().flatMap(Self.paths)
    leftovers = folders.flatMap(Self.bases).filter { !kept.contains($0) && Self.hasLostItsFile($0) }
  }

  /// For a process of tests. What the command has recorded in the same folders is not theirs.
  package init(ofTestsIn folders: Set<String>, claimed: Set<String>) {
    unused = folders.sorted().flatMap(Self.bases).filter { base in
      !claimed.contains(base) && SnapshotReference(base: base, wantsPicture: false).owner == nil
    }
  }

  /// Those of a reference's files that exist.
  package static func files(of base: String) -> [String] {
    [base + LayoutRecord.fileSuffix, base + Snapshot.pictureSuffix].filter(FileManager.default.fileExists)
  }

  /// A picture with no layout beside it is another tool's, and is left alone.
  private static func bases(in folder: String) -> [String] {
    paths(in: folder).filter { $0.hasSuffix(LayoutRecord.fileSuffix) }
      .map { String($0.dropLast(LayoutRecord.fileSuffix.count)) }
  }

  private static func paths(in folder: String) -> [String] {
    FileManager.default.names(in: folder).sorted().map((folder as NSString).appendingPathComponent)
  }

  /// Without an owner, only a place in `__Snapshots__` tells which file it was.
  private static func hasLostItsFile(_ base: String) -> Bool {
    if let owner = SnapshotReference(base: base, wantsPicture: false).owner {
      return !FileManager.default.fileExists(atPath: owner)
    }
    let folder = FilePath.folder(of: base)
    guard FilePath.name(of: FilePath.folder(of: folder)) == "__Snapshots__" else { return false }
    return !FileManager.default.fileExists(atPath: "\(folder)/../../\(FilePath.name(of: folder)).swift")
  }
}
