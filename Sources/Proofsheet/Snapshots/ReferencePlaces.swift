import SwiftUI

/// Where the references of one source file are. docs/snapshots.md has the rules.
///
/// Files of one name meet only in a folder that was given by name. There, each reference says whose it is, and the later
/// comer takes a folder whose name has its path.
package final class ReferencePlaces {
  /// Set apart from a file's name by a character that no path of ours has.
  private static let pathMark = "@"

  let sourceFile: String
  /// The folder that holds a folder for each source file.
  let root: String
  private let isRootShared: Bool
  private let inputs: [String]

  /// `root` is by default `__Snapshots__` beside the source file. `inputs` are the files and folders of the run.
  package init(sourceFile: String, root: String?, inputs: [String] = []) {
    self.sourceFile = sourceFile
    self.inputs = inputs
    isRootShared = root != nil
    let folder = (sourceFile as NSString).deletingLastPathComponent as NSString
    self.root = root ?? folder.appendingPathComponent("__Snapshots__")
  }

  private var stem: String { (FilePath.name(of: sourceFile) as NSString).deletingPathExtension }

  /// The only folder that version 0.1.0 knew.
  package var plainFolder: String { (root as NSString).appendingPathComponent(stem) }
  private var ownFolder: String { (root as NSString).appendingPathComponent(nameWithPath(from: root)) }
  var folders: [String] { isRootShared ? [ownFolder, plainFolder] : [plainFolder] }

  /// The source file, as a reference names it. Both folders are equally deep.
  var ownerPath: String { FilePath.relative(sourceFile, from: plainFolder) }

  /// The name of its folder among the artifacts.
  var artifactName: String { namesakes.isEmpty ? stem : nameWithPath(from: ".") }

  /// The folder in which a preview's reference is, or is to be, and that in which it is recorded. They differ where the
  /// reference may be a namesake's, which must not be replaced.
  func folders(ofPreview name: String) -> (reading: String, writing: String) {
    guard isRootShared else { return (plainFolder, plainFolder) }
    if has(name, in: ownFolder) { return (ownFolder, ownFolder) }
    let owner = SnapshotReference(base: "\(plainFolder)/\(name)", wantsPicture: false).owner
    if let owner, FileManager.default.fileExists(atPath: owner) {
      return isSource(owner) ? (plainFolder, plainFolder) : (ownFolder, ownFolder)
    }
    // There is none, or it is of format 1, or its file has moved.
    let writing = namesakes.isEmpty ? plainFolder : ownFolder
    return (has(name, in: plainFolder) ? plainFolder : writing, writing)
  }

  func has(_ name: String, in folder: String) -> Bool {
    FileManager.default.fileExists(atPath: "\(folder)/\(name)\(LayoutRecord.fileSuffix)")
  }

  func isSource(_ path: String) -> Bool { FilePath.real(path) == FilePath.real(sourceFile) }

  /// Whether a reference that names no owner can only be of this file's previews.
  var isSoleUser: Bool {
    Self.file(sourceFile, mentions: ["Preview"]) && !Self.file(sourceFile, mentions: ["assertSnapshots"])
      && (!isRootShared || namesakes.isEmpty)
  }

  /// The other files of this name with previews or snapshot tests, in the project or among the inputs.
  private lazy var namesakes: [String] = {
    let name = FilePath.name(of: sourceFile)
    let projects = FilePath.lineage(of: FilePath.folder(of: FilePath.absolute(sourceFile)))
      .filter(FolderListing.isProjectRoot)
    let repository = projects.first { FileManager.default.fileExists(atPath: $0 + "/.git") }
    let searched = [repository ?? projects.last].compactMap(\.self) + inputs
    let files = inputs + searched.flatMap { FolderListing.entries(below: $0) }
    return files.filter { FilePath.name(of: $0) == name && !isSource($0) }
      .filter { Self.file($0, mentions: ["Preview", "assertSnapshots"]) }
  }()

  /// Such as "Row@Sources.Shop".
  private func nameWithPath(from base: String) -> String {
    let path = FilePath.relative(FilePath.folder(of: sourceFile), from: base)
    return stem + Self.pathMark + path.split(separator: "/").filter { $0 != ".." }.joined(separator: ".")
  }

  private static func file(_ path: String, mentions words: [String]) -> Bool {
    let bytes = FileManager.default.contents(atPath: path) ?? Data()
    return words.contains { bytes.contains(Data($0.utf8)) }
  }
}
