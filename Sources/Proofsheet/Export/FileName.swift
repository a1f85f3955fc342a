package enum FileName {
  /// Leaves room for a variant's name within the 255 bytes that file systems allow.
  private static let mostStemBytes = 120

  /// Letters, digits, "_" and "-" alone, so that a name can lead nowhere and a dot can part it from what follows.
  package static func stem(for name: String) -> String {
    let words = name.split { !($0.isLetter || $0.isNumber || $0 == "_") }
    var stem = words.joined(separator: "-")
    while stem.utf8.count > mostStemBytes { stem.removeLast() }
    return stem.isEmpty ? "preview" : stem
  }
}
