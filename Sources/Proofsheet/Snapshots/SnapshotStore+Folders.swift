import SwiftUI

/// Where references and artifacts are, and which references are of no more use.
extension SnapshotStore {
  nonisolated package static func folder(for sourceFile: String, root: String?) -> String {
    let file = sourceFile as NSString
    let besideFile = (file.deletingLastPathComponent as NSString).appendingPathComponent("__Snapshots__")
    let name = (file.lastPathComponent as NSString).deletingPathExtension
    return ((root ?? besideFile) as NSString).appendingPathComponent(name)
  }

  nonisolated package static var artifactFolder: String {
    if let chosen = ProcessInfo.processInfo.environment["SNAPSHOT_ARTIFACTS"], !chosen.isEmpty { return chosen }
    return (NSTemporaryDirectory() as NSString).appendingPathComponent("proofsheet-snapshots-\(getuid())")
  }

  /// The references that this process has used, without their suffixes.
  nonisolated package static var claimedPaths: Set<String> { SnapshotClaims.paths }

  /// Proofsheet's files in `folders` that no cell claimed.
  nonisolated package static func unusedFiles(in folders: Set<String>, claimed: Set<String>) -> [String] {
    folders.sorted().flatMap { unusedFiles(inFolder: $0, claimed: claimed) }
  }

  /// A picture with no layout beside it is another tool's, and is left alone.
  nonisolated private static func unusedFiles(inFolder folder: String, claimed: Set<String>) -> [String] {
    let names = Set((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? [])
    let layouts = names.filter { $0.hasSuffix(LayoutRecord.fileSuffix) }
    let stems = layouts.map { String($0.dropLast(LayoutRecord.fileSuffix.count)) }
    let unusedStems = stems.sorted().filter { !claimed.contains("\(folder)/\($0)") }
    let unusedNames = unusedStems.flatMap { [$0 + LayoutRecord.fileSuffix, $0 + Snapshot.pictureSuffix] }
    return unusedNames.filter(names.contains).map { "\(folder)/\($0)" }
  }
}
