import ProofsheetText
import SwiftUI

/// The variants in which a view is wanted: every combination of the lists. An empty list of widths or type sizes leaves
/// the choice to the job.
public struct Matrix: Sendable {
  public var widths: [CGFloat]
  /// Without it, a cell is as tall as its content.
  public var height: CGFloat?
  public var devices: [Device]
  public var typeSizes: [DynamicTypeSize]
  /// By default the device's, or for a bare width, regular from 660 pt.
  public var sizeClass: UserInterfaceSizeClass?
  public var appearances: [ColorScheme]
  public var directions: [LayoutDirection]
  /// Identifiers such as "de"; "pseudo" lengthens every localisable string.
  public var locales: [String]
  public var boldText: [Bool]
  /// Pixels per point: by default the device's, or 2.
  public var scale: CGFloat?
  public var fonts: Fonts
  public var scrolling = Scrolling()
  public var reducesMotion = false

  /// With no direction given, each locale has its own.
  public init(
    widths: [CGFloat] = [], height: CGFloat? = nil, devices: [Device] = [], typeSizes: [DynamicTypeSize] = [],
    sizeClass: UserInterfaceSizeClass? = nil, appearances: [ColorScheme] = [.light], directions: [LayoutDirection] = [],
    locales: [String] = ["en"], boldText: [Bool] = [false], scale: CGFloat? = nil, fonts: Fonts = Fonts()
  ) {
    self.widths = widths
    self.height = height
    self.devices = devices
    self.typeSizes = typeSizes
    self.sizeClass = sizeClass
    self.appearances = appearances
    self.directions = directions
    self.locales = locales
    self.boldText = boldText
    self.scale = scale
    self.fonts = fonts
  }

  package static let standardWidths: [CGFloat] = [320, 402, 744]
  package static let standardTypeSizes: [DynamicTypeSize] = [.large, .xxxLarge, .accessibility3]
  package static let sweptWidths = 320...1_366

  package func validate() throws {
    for (name, length) in widths.map({ ("width", $0) }) + (height.map { [("height", $0)] } ?? [])
    where !(length >= 1 && length <= 100_000) {
      throw ProofsheetError("The \(name) \(length.label) is out of range. Give a number of points from 1 to 100000.")
    }
    if let scale, !(scale >= 0.25 && scale <= 16) {
      throw ProofsheetError("The scale \(scale.label) is out of range. Give a number from 0.25 to 16.")
    }
  }

  /// One variant for each combination of everything but the viewport.
  package func rows(typeSizes fallback: [DynamicTypeSize] = standardTypeSizes) -> [Variant] {
    var rows = [Variant(scale: scale ?? 2)]
    func vary<Value: Hashable>(_ values: [Value], _ set: (inout Variant, Value) -> Void) {
      guard !values.isEmpty else { return }
      rows = rows.flatMap { row in values.uniqued().map { value in row.with { set(&$0, value) } } }
    }
    vary(locales) {
      $0.locale = $1
      $0.direction = Variant.naturalDirection(of: $1)
    }
    vary(directions) { $0.direction = $1 }
    vary(boldText) { $0.hasBoldText = $1 }
    vary(appearances) { $0.appearance = $1 }
    vary(typeSizes.isEmpty ? fallback : typeSizes) { $0.typeSize = $1 }
    return rows
  }

  /// Whether the preview's own canvas decides the cell's size.
  package func defers(to canvas: PreviewLayout) -> Bool {
    canvas != .device && widths.isEmpty && devices.isEmpty && height == nil
  }

  /// `row` in each viewport.
  func columns(of row: Variant, canvas: PreviewLayout, widths fallback: [CGFloat] = standardWidths) -> [Variant] {
    if defers(to: canvas) {
      guard case .fixed(let width, let height) = canvas else {
        return [
          variant(row, width: 402).with {
            $0.height = 874
            $0.hugsContent = true
          }
        ]
      }
      return [
        variant(row, width: width.clamped(0, Limits.length)).with { $0.height = height.clamped(0, Limits.length) }
      ]
    }
    return (widths.isEmpty && devices.isEmpty ? fallback : widths).uniqued().map { variant(row, width: $0) }
      + devices.uniqued().map { device in
        row.with {
          $0.device = device
          $0.width = device.size.width
          $0.height = height ?? device.size.height
          $0.scale = scale ?? device.scale
          $0.sizeClass = sizeClass ?? device.sizeClass
          $0.verticalSizeClass = device.verticalSizeClass
        }
      }
  }

  func variant(_ row: Variant, width: CGFloat) -> Variant {
    row.with {
      $0.width = width
      $0.height = height
      $0.device = nil
      $0.hugsContent = false
      $0.scale = scale ?? 2
      $0.sizeClass = sizeClass ?? (width >= Variant.regularWidth ? .regular : .compact)
      $0.verticalSizeClass = .regular
    }
  }
}

/// How scroll views are shown.
public struct Scrolling: Equatable, Sendable {
  /// How far each is scrolled along its axis. With a value, the indicator shows.
  public var offset: CGFloat?
  /// Draws all of the content, with the viewport's edge marked.
  public var showsWholeContent: Bool

  public init(offset: CGFloat? = nil, showsWholeContent: Bool = false) {
    self.offset = offset
    self.showsWholeContent = showsWholeContent
  }
}

/// The user's own fonts.
public struct Fonts: Hashable, Sendable {
  /// Folders with the fonts for `Font.custom`.
  public var folders: [String]
  /// Replaces Inter: a font file, or a family in `folders`.
  public var systemFont: String?

  public init(folders: [String] = [], systemFont: String? = nil) {
    self.folders = folders
    self.systemFont = systemFont
  }

  @MainActor private static var services: [Fonts: TextService] = [:]

  /// Shared, so that a string is shaped once for all cells and previews.
  @MainActor package func service() throws -> TextService {
    if let known = Self.services[self] { return known }
    let service = TextService(catalog: try FontCatalog(folders: folders, systemFont: systemFont))
    Self.services[self] = service
    return service
  }
}
