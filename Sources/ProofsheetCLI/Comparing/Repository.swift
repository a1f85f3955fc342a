import Proofsheet
import ProofsheetSource

/// A git repository, which is only ever read.
struct Repository {
  /// In seconds. Fetching large files can be slow.
  private static let timeLimit = 1_800.0
  /// Each of these would write into the repository, or leave files out of a copy.
  private static let settings = [
    "core.splitIndex=false", "core.fsmonitor=false", "core.sparseCheckout=false", "index.sparse=false",
    "core.hooksPath=/dev/null", "core.warnAmbiguousRefs=false",
  ]
  private static let submoduleMode = "160000 "

  /// The working tree's top folder, absolute and without links.
  let top: String

  init(containing path: String) throws {
    let folder = Inputs.isFolder(path) ? path : FilePath.folder(of: path)
    do {
      top = try Self.git(["rev-parse", "--show-toplevel"], in: folder).trimmingCharacters(in: .newlines)
    } catch {
      throw ProofsheetError("'compare' needs git, and a repository that holds '\(path)'. \(error)")
    }
  }

  /// Nil for a path outside the working tree.
  func relativePath(of path: String) -> String? {
    let real = FilePath.real(path)
    return FilePath.isInside(real, top) ? FilePath.relative(real, from: top) : nil
  }

  /// The hash of the commit that a revision names.
  func commit(of revision: String) throws -> String {
    if let hash = try? git(["rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"]) {
      return hash.trimmingCharacters(in: .newlines)
    }
    if try git(["rev-parse", "--is-shallow-repository"]).hasPrefix("true") {
      throw ProofsheetError(
        "This clone is shallow, and lacks '\(revision)'. Run 'git fetch --unshallow' and fetch that branch, "
          + "or give actions/checkout 'fetch-depth: 0'.")
    }
    let names = try git(["for-each-ref", "--format=%(refname:short)"]).split(separator: "\n").map(String.init)
    let remote = names.first { $0.hasSuffix("/" + revision) }.map { "Did you mean '\($0)'?" }
    let hint = remote ?? Spelling.hint(for: revision, in: names, otherwise: "Run 'git fetch', or see 'git log'.")
    throw ProofsheetError("There is no revision '\(revision)'. \(hint)")
  }

  /// Writes a commit's files into a folder, through an index of its own. `git archive` would leave out what is marked
  /// `export-ignore`.
  func copy(_ commit: String, to folder: String, index: String) throws {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    _ = try git(["read-tree", commit], index: index)
    _ = try git(["checkout-index", "--all", "--prefix=\(folder)/"], index: index)
    // Such a line has a mode, a hash and a stage, and then a tab and the path.
    for line in try git(["ls-files", "--stage", "-z"], index: index).split(separator: "\0")
    where line.hasPrefix(Self.submoduleMode) {
      let hash = String(line.dropFirst(Self.submoduleMode.count).prefix { $0 != " " })
      let path = String(line.drop { $0 != "\t" }.dropFirst())
      guard FileManager.default.fileExists(atPath: "\(top)/\(path)/.git") else { continue }
      do {
        try Repository(containing: "\(top)/\(path)").copy(hash, to: "\(folder)/\(path)", index: index)
      } catch {
        throw ProofsheetError("The submodule '\(path)' lacks the base's commit \(hash). Run 'git fetch' in it.")
      }
    }
  }

  /// From the top. A folder that is ignored as a whole stands for all that is in it.
  func ignoredPaths() throws -> [String] {
    let listing = try git(["ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"])
    return listing.split(separator: "\0").map { $0.hasSuffix("/") ? String($0.dropLast()) : String($0) }
  }

  private func git(_ arguments: [String], index: String? = nil) throws -> String {
    try Self.git(arguments, in: top, index: index)
  }

  private static func git(_ arguments: [String], in folder: String, index: String? = nil) throws -> String {
    var variables = ["GIT_OPTIONAL_LOCKS": "0"]
    variables["GIT_INDEX_FILE"] = index
    let command = ["/usr/bin/env", "git", "-C", folder] + settings.flatMap { ["-c", $0] } + arguments
    let (isSuccess, output) = try ChildProcess.run(command, adding: variables, timeLimit: timeLimit)
    guard isSuccess else { throw ProofsheetError("git says: \(output.trimmingCharacters(in: .newlines))") }
    return output
  }
}
