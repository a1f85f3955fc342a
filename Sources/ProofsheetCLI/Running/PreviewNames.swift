import Proofsheet

/// Tells apart the previews that share a name. The first keeps it.
enum PreviewNames {
  /// "Card", "Card 2", "Card 3". A number that makes another preview's own name is passed over.
  static func numbered(_ names: [String]) -> [String] {
    let declared = Set(names)
    var taken = Set<String>()
    return names.map { given in
      var name = given
      var number = 1
      while taken.contains(name) {
        number += 1
        let numbered = "\(given) \(number)"
        if !declared.contains(numbered) { name = numbered }
      }
      taken.insert(name)
      return name
    }
  }

  /// The names as they go into file names, which must differ in more than their case.
  static func fileStems(_ names: [String]) -> [String] {
    var taken = Set<String>()
    return names.map { name in
      let plain = FileName.stem(for: name)
      var stem = plain
      var number = 1
      while taken.contains(stem.lowercased()) {
        number += 1
        stem = "\(plain)-\(number)"
      }
      taken.insert(stem.lowercased())
      return stem
    }
  }
}
