import SwiftUI

/// The cells on one page of a sheet.
struct SheetPage {
  /// From 1. Nil if the sheet has only this page.
  var number: Int?
  /// There is at least one, and each has a cell for each lane.
  var rows: [[FinishedCell]]
  /// The cells that show what the lanes do not.
  var extras: [FinishedCell] = []

  var lanes: [[FinishedCell]] { (rows.first ?? []).indices.map { lane in rows.map { $0[lane] } } }
}

/// The maps of a page, and the letters that tie its cells to them. Letters run down each lane, and then along the extras.
struct PageKeys {
  private struct Place: Hashable {
    let figure: Int
    let width: CGFloat
    let typeSize: DynamicTypeSize
  }

  private static let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".map(String.init)

  private(set) var figures: [MapFigure] = []
  private var lettersByCell: [Variant: String] = [:]

  /// Maps of one system that look the same are drawn once.
  init(_ page: SheetPage, of study: Study) {
    let cells = page.lanes.joined() + page.extras
    let maps = cells.compactMap { study.mapIndex(of: $0.variant) }.uniqued().map { study.maps[$0] }
    guard maps.contains(where: \.isWorthDrawing) else { return }
    var groups: [[Study.Map]] = []
    for map in maps {
      if let index = groups.firstIndex(where: { $0[0].system == map.system && $0[0].looksLike(map) }) {
        groups[index].append(map)
      } else {
        groups.append([map])
      }
    }
    figures = groups.map { MapFigure(map: $0[0], widths: study.widths, title: Self.title(of: $0, in: study)) }

    let placed: [(cell: FinishedCell, place: Place)] = cells.compactMap { cell in
      let variant = cell.variant
      let figure = groups.firstIndex { $0.contains { $0.rows[0].variant.sharesMap(with: variant) } }
      guard let figure, cell.reading?.isOnMap ?? study.isLikeBareWidth(variant) else { return nil }
      return (cell, Place(figure: figure, width: variant.width, typeSize: variant.typeSize))
    }
    let places = placed.map(\.place).uniqued()
    for (index, place) in places.enumerated() {
      let here = placed.filter { $0.place == place }.map(\.cell)
      let letter = Self.letter(at: index, among: places.count)
      let hasFault = here.contains { !$0.faults.isEmpty }
      figures[place.figure].keys.append(
        .init(letter: letter, width: place.width, typeSize: place.typeSize, hasFault: hasFault))
      for cell in here { lettersByCell[cell.variant] = letter }
    }
  }

  /// For a sheet without guides.
  init() {}

  func letter(of cell: FinishedCell) -> String? { lettersByCell[cell.variant] }

  /// A to Z, and then AA to AZ. More cells than that get none.
  private static func letter(at index: Int, among count: Int) -> String? {
    guard count <= 2 * alphabet.count else { return nil }
    return (index < alphabet.count ? "" : alphabet[0]) + alphabet[index % alphabet.count]
  }

  private static func title(of maps: [Study.Map], in study: Study) -> String? {
    study.maps.count > maps.count ? maps.map { study.settingWords(of: $0) }.joined(separator: ", ") : nil
  }
}

extension Study.Map {
  fileprivate var system: OSVersion { rows[0].variant.os }
}

extension Study {
  var systems: [OSVersion] { rows.map(\.variant.os).uniqued() }

  /// What tells a map from the study's others, such as "iOS 26 · de".
  func settingWords(of map: Map) -> String {
    let all = maps.map { $0.rows[0].variant }
    let own = map.rows[0].variant
    var words: [String] = []
    if all.contains(where: { $0.os != own.os }) { words.append(own.os.description) }
    if all.contains(where: { $0.locale != own.locale }) { words.append(own.locale) }
    if all.contains(where: { $0.hasBoldText != own.hasBoldText }) {
      words.append(own.hasBoldText ? "Bold Text" : "Regular text")
    }
    return words.joined(separator: Theme.separator)
  }
}
