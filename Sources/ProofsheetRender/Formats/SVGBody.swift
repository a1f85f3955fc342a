import Foundation

/// What Cairo wrote inside its `<svg>` element, tidied. Cairo numbers its ids from a counter that the whole process
/// shares and repeats them from file to file, so they are renumbered; and it writes six decimals where three will do.
/// No user's text is in Cairo's output, so plain scanning is safe.
struct SVGBody {
  /// A place where an id is defined or used.
  private struct IDSlot {
    /// In `bytes`, which hold no ids themselves.
    var offset: Int
    var number: Int
  }

  private var bytes: [UInt8] = []
  private var ids: [IDSlot] = []
  /// Cairo 1.16 puts a clip's rule on the group that uses the clip, where it has no effect. It is moved to the clip.
  private var evenOddClips: Set<Int> = []

  /// Digits and letters, for the shortest ids.
  private static let idRadix = 36
  private static let evenOddRule = Array("\" clip-rule=\"evenodd".utf8)
  private static let idDefinition = Array(" id=\"".utf8)
  private static let idOpenings = [idDefinition, Array("url(#".utf8), Array("href=\"#".utf8)]
  /// Digits inside these two are copied as they are.
  private static let embeddedData = Array("\"data:".utf8)
  private static let matrix = Array("matrix(".utf8)
  /// Attributes that repeat a default.
  private static let needless = [
    " stroke:none;", "fill-rule:nonzero;", "fill-opacity:1;", "stop-opacity:1;", " style=\"stroke:none;\"",
    " clip-rule=\"nonzero\"",
  ].map { Array($0.utf8) }

  init(cairoOutput: Data) {
    let source = [UInt8](cairoOutput)
    guard let opening = source.firstRange(of: "<svg".utf8) else { return }
    guard let start = source[opening.upperBound...].firstIndex(of: UInt8(ascii: ">")) else { return }
    guard let end = source.lastIndex(of: UInt8(ascii: "<")), start < end else { return }
    bytes.reserveCapacity(source.count)
    var index = start + 1
    var numbersByName: [ArraySlice<UInt8>: Int] = [:]
    func isAt(_ word: [UInt8]) -> Bool { source[index] == word[0] && source[index..<end].starts(with: word) }
    func take(until stops: UInt8...) -> ArraySlice<UInt8> {
      let taken = source[index..<end].prefix { !stops.contains($0) }
      index = taken.endIndex
      return taken
    }
    let quote = UInt8(ascii: "\"")
    let parenthesis = UInt8(ascii: ")")
    while index < end {
      if Self.isDigit(source[index]) {
        let number = source[index..<end].prefix { Self.isDigit($0) || $0 == UInt8(ascii: ".") }
        index = number.endIndex
        bytes += Self.shortened(number)
      } else if let word = Self.idOpenings.first(where: isAt) {
        bytes += word
        index += word.count
        let name = take(until: quote, parenthesis)
        let number = numbersByName[name] ?? numbersByName.count
        numbersByName[name] = number
        ids.append(IDSlot(offset: bytes.count, number: number))
      } else if isAt(Self.evenOddRule), let clip = ids.last, clip.offset == bytes.count - 1 {
        // The rule follows a reference to a clip, with only the closing parenthesis between them.
        evenOddClips.insert(clip.number)
        index += Self.evenOddRule.count
      } else if isAt(Self.embeddedData) {
        index += 1
        bytes += [quote] + take(until: quote)
      } else if isAt(Self.matrix) {
        bytes += take(until: parenthesis)
      } else if let word = Self.needless.first(where: isAt) {
        index += word.count
      } else {
        bytes.append(source[index])
        index += 1
      }
    }
  }

  func markup(idPrefix: String) -> Data {
    var result = [UInt8]()
    var copied = 0
    for id in ids {
      result += bytes[copied..<id.offset]
      result += "\(idPrefix)\(String(id.number, radix: Self.idRadix))".utf8
      let isDefinition = bytes[..<id.offset].suffix(Self.idDefinition.count).elementsEqual(Self.idDefinition)
      if isDefinition, evenOddClips.contains(id.number) { result += Self.evenOddRule }
      copied = id.offset
    }
    return Data(result + bytes[copied...])
  }

  private static func isDigit(_ byte: UInt8) -> Bool { byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9") }

  /// Keeps two decimals, or three of a number below 1, which may be scaled up.
  private static func shortened(_ number: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    guard let point = number.firstIndex(of: UInt8(ascii: ".")) else { return number }
    let isBelowOne = number.first == UInt8(ascii: "0")
    let decimals = isBelowOne ? 3 : 2
    var kept = number[..<min(point + 1 + decimals, number.endIndex)]
    while kept.last == UInt8(ascii: "0") { kept.removeLast() }
    return kept.last == UInt8(ascii: ".") ? kept.dropLast() : kept
  }
}
