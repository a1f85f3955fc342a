import ProofsheetDrawing
import SwiftParser
import SwiftSyntax

/// Source files made ready for the compiler, as one module.
package struct Program: Sendable {
  let parsedFiles: [ParsedFile]
  let inputCount: Int
  /// Whether the inputs stand alone, with nothing cut.
  let isWhole: Bool
  package private(set) var sites: [PreviewSite] = []
  private(set) var texts: [String] = []
  private(set) var omissions: [OmissionSite] = []
  private(set) var imports: Set<String> = []
  private(set) var missingModules: [String: [String]] = [:]

  var files: [SourceFile] { parsedFiles.map(\.source) }

  package init(_ files: [SourceFile]) {
    let build = PhoneBuild { ["SwiftUI", "Foundation"].contains($0) }
    self.init(files.map { .whole(ParsedFile($0, build: build)) }, inputCount: files.count)
  }

  /// The inputs come first, and only their previews are declared.
  init(_ excerpts: [Excerpt], inputCount: Int, omitting omitted: [OmissionSite] = []) {
    (parsedFiles, self.inputCount) = (excerpts.map(\.file), inputCount)
    isWhole = excerpts.allSatisfy { $0.methods == nil }
    let readsModels = excerpts.contains { $0.file.source.text.contains("@Environment") }
    for (index, excerpt) in excerpts.enumerated() {
      let (file, platform) = (excerpt.file, excerpt.file.platform)
      var edits = platform.edits
      excerpt.cut(&edits)
      let own = OmissionSite.resolve(omitted, in: file, isInput: index < inputCount)
      Omission.apply(own.map(\.1), to: &edits)
      omissions += own.map(\.0)
      if readsModels {
        DefaultModels.declare(in: excerpt, omitted: Set(own.flatMap(\.1.changes).map(\.node.id)), edits: &edits)
      }
      if index < inputCount {
        let rewriter = PreviewRewriter(file.source, tree: file.tree, edits: edits)
        (sites, edits) = (sites + rewriter.sites, rewriter.edits)
      }

      texts.append(
        "import SwiftUI\n" + PreviewRewriter.directive(path: file.source.path, line: 1)
          + edits.applied(to: file.source.text) + "\n")
      imports.formUnion(platform.imports)
      missingModules[file.source.path] = platform.missingModules
    }
  }
}
