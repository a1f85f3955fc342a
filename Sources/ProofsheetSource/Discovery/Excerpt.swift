import SwiftSyntax

/// The part of a file that is compiled.
struct Excerpt {
  let file: ParsedFile
  var units: Set<Int> = []
  /// Nil if the units are compiled whole, with the code that no picture runs.
  var methods: Set<Int>? = []

  /// Everything but the app's entry points.
  static func whole(_ file: ParsedFile) -> Excerpt {
    Excerpt(file: file, units: Set(file.units.indices.filter { !file.units[$0].isEntryPoint }), methods: nil)
  }

  /// Blanks the rest of the file.
  func cut(_ edits: inout Edits) {
    for unit in file.units.indices where !units.contains(unit) { edits.blank(file.units[unit].node) }
    guard let methods else { return }
    for method in file.methods.indices where !methods.contains(method) { edits.blank(file.methods[method].node) }
    for (node, replacement) in file.unseen { edits.blank(node, leaving: replacement) }
  }
}
