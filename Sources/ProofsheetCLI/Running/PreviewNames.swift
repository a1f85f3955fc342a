import Proofsheet

/// Tells apart the previews that share a name. The first keeps it.
enum PreviewNames {
  /// "Card", "Card 2", "Card 3". A number that makes another preview's own name is passed over.
  static func numbered(_ names: [String]) -> [String] {
    let declared = Set(names)
    var taken = Set<String>()
    return names.map { given in
      let choices = (1...).lazy.map { $0 == 1 ? given : "\(given) \($0)" }
      return choices.first { ($0 == given || !declared.contains($0)) && taken.insert($0).inserted } ?? given
    }
  }

  /// The names as they go into file names, which must differ in more than their case.
  static func fileStems(_ names: [String]) -> [String] {
    var taken = Set<String>()
    return names.map(FileName.stem).map { stem in
      (1...).lazy.map { $0 == 1 ? stem : "\(stem)-\($0)" }.first { taken.insert($0.lowercased()).inserted } ?? stem
    }
  }
}
