import Proofsheet
import ProofsheetSource

/// A copy of a revision's files. It lies in the cache, and goes when it is released.
final class BaseTree {
  private static let shortHashLength = 7

  let repository: Repository
  let top: String
  /// Such as "main (1a2b3c4)".
  let title: String
  private let work: WorkFolder

  init(of revision: String, in repository: Repository) throws {
    let commit = try repository.commit(of: revision)
    let shortHash = String(commit.prefix(Self.shortHashLength))
    self.repository = repository
    title = commit.hasPrefix(revision) ? shortHash : "\(revision) (\(shortHash))"
    work = try WorkFolder(in: BuildCache())
    // A package may take its name from its folder's.
    let trees = FilePath.real(work.path) + "/tree"
    top = "\(trees)/\(FilePath.name(of: repository.top))"
    try repository.copy(commit, to: top, index: work.path + "/index")
    // This marks the top of a project, as it does in the working tree.
    try FileManager.default.createDirectory(atPath: top + "/.git", withIntermediateDirectories: false)
    for path in try repository.ignoredPaths() { borrow(path) }
  }

  /// The copy's counterpart of a path in the working tree. One outside the repository stays as it is.
  func path(for working: String) -> String {
    repository.relativePath(of: working).map { FilePath.absolute($0, from: top) } ?? working
  }

  func workingPath(for own: String) -> String { FilePath.normal(relativePath(of: own), from: repository.top) }

  /// From the top of whichever of the two trees holds the path.
  func relativePath(of path: String) -> String {
    if FilePath.isInside(path, top) { return FilePath.relative(path, from: top) }
    return repository.relativePath(of: path) ?? FilePath.absolute(path)
  }

  /// Whether a folder of the working tree has the same files in the copy, apart from Swift sources and `excepted`.
  func hasSameResources(below folder: String, excepted: (String) -> Bool) -> Bool {
    func resources(below folder: String) -> [String] {
      let files = FolderListing.entries(below: folder).filter { !Inputs.isSource($0) && !Inputs.isFolder($0) }
      return files.map { FilePath.relative($0, from: folder) }
    }
    let own = path(for: folder)
    return Set(resources(below: folder) + resources(below: own)).allSatisfy { name in
      let files = [folder, own].map { FilePath.real(name, from: $0) }
      return excepted("\(folder)/\(name)") || FileManager.default.contentsEqual(atPath: files[0], andPath: files[1])
    }
  }

  /// What git ignores, such as fetched packages and generated code, is in no revision. So the copy links to the working
  /// tree's. A linked folder is not searched for sources, so one that would be is linked file by file.
  private func borrow(_ path: String) {
    let original = "\(repository.top)/\(path)"
    let isSearched = Inputs.isFolder(original) && FolderListing.isSearched(FilePath.name(of: path))
    for file in isSearched ? FolderListing.entries(below: original) : [original] {
      let link = "\(top)/\(FilePath.relative(file, from: repository.top))"
      try? FileManager.default.createDirectory(atPath: FilePath.folder(of: link), withIntermediateDirectories: true)
      // This fails where the revision has a file of its own, which is the one to use.
      try? FileManager.default.createSymbolicLink(atPath: link, withDestinationPath: file)
    }
  }
}
