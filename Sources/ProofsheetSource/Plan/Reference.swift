/// One declaration of one file.
struct Reference: Hashable {
  let file: Module.File
  let index: Int

  var declaration: Declaration { file.parsed.declarations[index] }
  var parent: Reference? { declaration.parent.map { Reference(file: file, index: $0) } }
  /// The top-level declaration that it is, or is in.
  var outermost: Reference { parent?.outermost ?? self }
  var members: [Reference] { declaration.members.map { Reference(file: file, index: $0) } }
}

extension Module.File {
  var topLevel: [Reference] { parsed.topLevel.map { Reference(file: self, index: $0) } }
}

/// Where several files declare the same thing, only one may be compiled. The first to claim it supplies it.
struct Suppliers {
  private var files: [String: Module.File] = [:]

  /// Takes all of the keys, or none if another file has one of them.
  mutating func claim(_ keys: [String], for file: Module.File) -> Bool {
    guard keys.allSatisfy({ files[$0, default: file] == file }) else { return false }
    for key in keys { files[key] = file }
    return true
  }
}
