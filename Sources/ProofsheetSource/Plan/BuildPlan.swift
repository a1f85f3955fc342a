import ProofsheetSupport
import SwiftSyntax

/// All that it takes to build and run some previews of one file.
struct BuildPlan: Sendable {
  struct Module: Sendable {
    var name: String
    var settings: BuildSettings
    var excerpts: [Excerpt]
  }

  /// Each after those that it imports. The last has the previews.
  var modules: [Module]
  var names: KnownNames
  var sites: [PreviewSite]
  var resources: ResourcePlan
  var fontFiles: [String]
  /// Whether a view that is no provider gives previews their names.
  var hasPreviewHelpers: Bool
}

/// A file, and the changes that make its needed part ready for the compiler.
struct Excerpt: Sendable {
  enum Role {
    case previewed, other
    /// Generated or fetched, so no error in it is the user's.
    case foreign
  }

  var source: SourceFile
  var tree: SourceFileSyntax
  var role: Role
  var edits: Edits
  /// The imports that stand in for the file's own.
  var header: String
  /// The toolchain's modules among them.
  var libraries: Set<String>
  /// Its imports that are not here, and those that are here only in part.
  var missingModules: [String]
  var partialModules: [String]
  /// The bodies of its functions, properties and previews, on which no other file depends.
  var bodies: [Range<Int>]
  /// Where each body begins that is too far from the previews to be compiled.
  var cutBodies: [Int] = []
  /// The code that the compiler never sees.
  var removed: Set<SyntaxIdentifier>
}

/// The names that exist, by which an error is judged.
struct KnownNames: Sendable {
  var imported: ImportedNames
  /// Every type, and every other name, that a module of the plan declares, reached or not.
  var types: Set<String> = []
  var members: Set<String> = []
  var modules: Set<String> = []
  /// Of the types that are reached.
  var facts: [String: TypeFacts] = [:]
  /// The text of all their files.
  var texts: [String] = []

  func isDeclared(_ name: String) -> Bool { types.contains(name) || members.contains(name) }
  func exists(_ name: String) -> Bool { isDeclared(name) || imported.contains(name) }
}
