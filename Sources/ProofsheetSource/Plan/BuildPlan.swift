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
  var mayChooseDevice: Bool
  /// Whether a run could leave something to the next in a static value, or else in defaults or files.
  var hasStatics: Bool
  var mayStoreValues: Bool
  /// Whether the code declares a class or an actor.
  var hasClasses: Bool
  /// Whether loading its library could change what another does in the same process.
  var mayAffectOtherLibraries: Bool

  /// A hash of all that decides the library. How an error is judged depends on the names in the whole project.
  func key(compiledBy fingerprint: String) -> StableHash {
    var texts = [fingerprint]
    for module in modules {
      texts += [module.name] + module.settings.flags
      for excerpt in module.excerpts {
        let code = excerpt.edits.applied(to: excerpt.source.text).text
        texts += [excerpt.source.path, excerpt.header, code] + excerpt.missingModules
      }
    }
    return StableHash(of: texts + names.texts)
  }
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
  var edits = Edits()
  /// The imports that stand in for the file's own.
  var header: String
  /// The toolchain's modules among them.
  var libraries: Set<String> = []
  /// Its imports that are not here, and those that are here only in part.
  var missingModules: [String] = []
  var partialModules: [String] = []
  /// The bodies of its functions, properties and previews, on which no other file depends.
  var bodies: [Range<Int>] = []
  /// Where each body begins that is too far from the previews to be compiled.
  var cutBodies: [Int] = []
  /// The code that the compiler never sees.
  var removed: Set<SyntaxIdentifier> = []
}

/// The names that exist, by which an error is judged.
struct KnownNames: Sendable {
  let imported: ImportedNames
  /// Every type, and every other name, that a module of the plan declares, reached or not.
  let types: Set<String>
  let members: Set<String>
  let modules: Set<String>
  /// Of the types that are reached.
  let facts: [String: TypeFacts]
  /// The text of all their files.
  let texts: [String]

  init(in modules: [Module], imported: ImportedNames, facts: [String: TypeFacts]) {
    self.imported = imported
    self.facts = facts
    self.modules = Set(modules.map(\.name))
    types = modules.reduce(into: []) { $0.formUnion($1.types) }
    members = modules.reduce(into: []) { $0.formUnion($1.members) }
    texts = modules.flatMap(\.files).map(\.source.text)
  }

  func isDeclared(_ name: String) -> Bool { types.contains(name) || members.contains(name) }
  func exists(_ name: String) -> Bool { isDeclared(name) || imported.contains(name) }
}
