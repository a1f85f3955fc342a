/// An SF Symbol's name, in the one spelling that the tables use.
struct SymbolName {
  /// Bounds the search for a figure, which recurses over the words.
  private static let mostWords = 16
  private static let synonyms = ["document": "doc", "microphone": "mic", "trianglehead": "triangle"]
  /// At the start of a name these are a player's buttons, and no directions.
  private static let directions = ["forward": "right", "backward": "left", "leading": "left", "trailing": "right"]
  /// Words that choose a manner of drawing, a model or a script. A symbol says the same without them.
  private static let manners: Set = [
    "filled", "inverse", "alt", "compact", "dotted", "dashed", "rotate", "90", "gen1", "gen2", "gen3", "homebutton",
    "rtl", "ar", "he", "hi", "ja", "ko", "th", "zh", "bottom", "33percent", "50percent", "67percent", "portrait",
    "half",
  ]

  /// Without "fill".
  let words: [String]
  let isFilled: Bool
  /// False if the name was too long to be read to its end.
  let isWhole: Bool

  init(_ name: String) {
    let written = name.fields(separatedBy: ".")
    let spelled = written.prefix(Self.mostWords).enumerated().map { index, word in
      let direction = index == 0 ? nil : Self.directions[word]
      return direction ?? Self.synonyms[word] ?? word
    }
    words = spelled.filter { $0 != "fill" }
    // The "fill" of a radio button, `largecircle.fill.circle`, is only its dot's.
    isFilled = spelled.contains("fill") && spelled.first != "largecircle"
    isWhole = written.count <= Self.mostWords
  }

  /// The words, and then the same with fewer and fewer of those that only choose a manner.
  var equivalents: [[String]] {
    var forms = [words]
    var shorter = words
    while let index = shorter.lastIndex(where: Self.manners.contains), index > 0 {
      shorter.remove(at: index)
      forms.append(shorter)
    }
    return forms
  }

  /// Simpler names, nearest first, which may mean something else. They keep a last enclosure or slash.
  var relatives: [[String]] {
    let shortestTellingWord = 4
    let suffix = words.suffix(1).filter { Enclosure(rawValue: $0) != nil || $0 == "slash" }
    let stem = words.dropLast(suffix.count)
    // A badge without its mark would be a dot, which says something of its own.
    let ends = stem.indices.dropFirst().reversed().filter { !stem[$0 - 1].hasSuffix("badge") }
    let shorterStems = ends.map { Array(stem[..<$0]) }
    let tellingWords = stem.dropFirst().filter { $0.count >= shortestTellingWord && Pairing.bySymbol[$0] != nil }
    return (shorterStems + tellingWords.map { [$0] }).map { $0 + suffix }
  }
}

extension Sequence<String> {
  var dotted: String { joined(separator: ".") }
}
