import Foundation

/// San Francisco's advances and kerning by character, in the units and columns of `SanFranciscoFigures`.
struct AdvanceTable {
  struct Entry {
    var advances: SIMD8<Double>
    /// The ASCII character whose kerning this one has, if any.
    var kernsAs: UInt8?
    /// Whether the advances are borrowed from another character.
    var isEstimated = false
  }

  static let shared = AdvanceTable()

  private static let asciiCount = 128
  /// Characters that differ from another only in where a line may break.
  private static let twins: [Unicode.Scalar: Unicode.Scalar] = ["\u{A0}": " ", "\u{2010}": "-", "\u{2011}": "-"]

  private var entries: [Unicode.Scalar: Entry] = [:]
  /// A row for each left character, and a column for each right one.
  private var pairs = [SIMD4<Int16>](repeating: .zero, count: asciiCount * asciiCount)

  private init() {
    for row in Self.rows(of: SanFranciscoFigures.advances) { addAdvances(row[0]) }
    for row in Self.rows(of: SanFranciscoFigures.kerning) { addKerning(row) }
    for cell in Self.rows(of: SanFranciscoFigures.estimates).joined() { addEstimate(cell) }
    for (twin, original) in Self.twins { entries[twin] = entries[original] }
  }

  /// An accented letter has its base letter's entry.
  func entry(for scalar: Unicode.Scalar) -> Entry? {
    if let entry = entries[scalar] { return entry }
    guard scalar.mayBeAccentedLatin else { return nil }
    return String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first.flatMap { entries[$0] }
  }

  func kerning(between left: Entry, and right: Entry) -> SIMD4<Double> {
    guard let left = left.kernsAs, let right = right.kernsAs else { return .zero }
    return SIMD4(pairs[Int(left) * Self.asciiCount + Int(right)])
  }

  private mutating func addAdvances(_ cell: Cell) {
    let advances = SIMD8(cell.numbers(afterKeys: 1).map(Double.init))
    for scalar in cell.key(0) {
      entries[scalar] = Entry(advances: advances, kernsAs: scalar.isASCII ? UInt8(ascii: scalar) : nil)
    }
  }

  private mutating func addKerning(_ row: [Cell]) {
    let lefts = row[0].key(0)
    for cell in row.dropFirst() {
      let kerning = SIMD4(cell.numbers(afterKeys: 1))
      for right in cell.key(0) {
        for left in lefts { pairs[Int(left.value) * Self.asciiCount + Int(right.value)] = kerning }
      }
    }
  }

  private mutating func addEstimate(_ cell: Cell) {
    let wholePercentage = 100.0
    guard let model = entries[cell.key(1)[0]] else { return }
    let share = Double(cell.numbers(afterKeys: 2)[0]) / wholePercentage
    for scalar in cell.key(0) { entries[scalar] = Entry(advances: model.advances * share, isEstimated: true) }
  }
}

extension AdvanceTable {
  /// The fields of one entry: keys, and then numbers.
  private struct Cell {
    let fields: [ArraySlice<UInt8>]

    func key(_ index: Int) -> [Unicode.Scalar] {
      String(decoding: fields[index], as: UTF8.self).unicodeScalars.map { $0 == "␣" ? " " : $0 }
    }

    func numbers(afterKeys keyCount: Int) -> [Int16] {
      fields.dropFirst(keyCount).compactMap { Int16(String(decoding: $0, as: UTF8.self)) }
    }
  }

  /// Splits bytes, which is many times faster than splitting characters.
  private static func rows(of table: String) -> [[Cell]] {
    let divider = ArraySlice("│".utf8)
    return Array(table.utf8).split(separator: UInt8(ascii: "\n")).map { line in
      line.split(separator: UInt8(ascii: " ")).split(separator: divider).map { Cell(fields: Array($0)) }
    }
  }
}

extension Unicode.Scalar {
  fileprivate var mayBeAccentedLatin: Bool {
    switch value {
    case 0xC0...0x24F: true  // Latin-1, and Latin Extended-A and B
    case 0x1E00...0x1EFF: true  // Latin Extended Additional, which has Vietnamese
    default: false
    }
  }
}
