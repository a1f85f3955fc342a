import ProofsheetDrawing
import SwiftParser
import SwiftSyntax

/// Source files made ready for the compiler, as one module.
package struct Program: Sendable {
  package private(set) var files: [SourceFile] = []
  package private(set) var sites: [PreviewSite] = []
  private(set) var texts: [String] = []
  private(set) var omissions: [OmissionSite] = []
  private(set) var imports: Set<String> = []
  private(set) var missingModules: [String: [String]] = [:]

  package init(_ files: [SourceFile]) {
    let build = PhoneBuild { ["SwiftUI", "Foundation"].contains($0) }
    self.init(inputs: files.map { ParsedFile($0, build: build) }, excerpts: [], build: build)
  }

  /// Of the inputs, everything but the app's entry points is kept; of the other files, only the chosen declarations.
  init(
    inputs: [ParsedFile], excerpts: [(file: ParsedFile, kept: Set<Int>)], omitting omitted: [OmissionSite] = [],
    build: PhoneBuild
  ) {
    let all =
      inputs.map { file in (file: file, kept: Set(file.units.indices.filter { !file.units[$0].isEntryPoint })) }
      + excerpts
    for (index, (file, kept)) in all.enumerated() {
      let platform = PlatformRewriter(file.tree, build: build)
      var edits = platform.edits
      for unit in file.units.indices where !kept.contains(unit) { edits.blank(file.units[unit].node) }
      let own = omitted.compactMap { site in site.omission(in: file, isInput: index < inputs.count).map { (site, $0) } }
      Omission.apply(own.map(\.1), to: &edits)
      omissions += own.map(\.0)
      if index < inputs.count {
        let rewriter = PreviewRewriter(file.source, tree: file.tree, edits: edits)
        (sites, edits) = (sites + rewriter.sites, rewriter.edits)
      }
      files.append(file.source)
      texts.append(
        "import SwiftUI\n" + PreviewRewriter.directive(path: file.source.path, line: 1)
          + edits.applied(to: file.source.text) + "\n")
      imports.formUnion(platform.imports)
      missingModules[file.source.path] = platform.missingModules
    }
  }
}
