import SwiftUI

/// Models that share a screen. docs/fidelity.md has the sources of the figures.
package struct DeviceModel: Sendable {
  enum Pane: Int, CaseIterable {
    case oneThird, half, twoThirds
  }

  package var names: [String]
  var size: CGSize
  var scale: CGFloat
  /// The top and bottom in portrait; the top, the sides and the bottom in landscape.
  var portrait: (top: CGFloat, bottom: CGFloat)
  var landscape: (top: CGFloat, side: CGFloat, bottom: CGFloat)
  var isRegularInLandscape: Bool
  /// An iPad's pane widths. There is no half in portrait.
  var panes: (landscape: [CGFloat], portrait: [CGFloat?])?

  package static let all: [DeviceModel] = [
    phone(["SE", "SE 3", "SE 3rd generation", "8"], 375, 667, top: 20).withHomeButton,
    phone(["13 mini", "12 mini"], 375, 812, top: 50), phone(["14", "16e", "13", "12"], 390, 844, top: 47),
    phone(["14 Plus"], 428, 926, top: 47), phone(["16", "15", "15 Pro"], 393, 852, top: 59),
    phone(["16 Plus", "15 Pro Max", "15 Plus"], 430, 932, top: 59),
    phone(["17", "17 Pro", "16 Pro"], 402, 874, top: 62),
    phone(["17 Pro Max", "16 Pro Max"], 440, 956, top: 62), phone(["Air"], 420, 912, top: 68, landscape: (20, 29)),
    pad(["mini", "mini 6", "mini 6th generation", "mini A17 Pro"], 744, 1_133, [320, 561.5, 803], [320, 414]),
    pad(["Air 11", "A16", "Air", ""], 820, 1_180, [375, 585, 795], [320, 490]),
    pad(["Pro 11 2022", "Pro 11 2018"], 834, 1_194, [375, 592, 809], [320, 504]),
    pad(["Pro 11", "Pro 11 M4", "Pro 11 M5"], 834, 1_210, [375, 600, 825], [320, 504]),
    pad(["Air 13", "Pro 12.9"], 1_024, 1_366, [375, 678, 981], [375, 639]),
    pad(["Pro 13", "Pro 13 M4", "Pro 13 M5"], 1_032, 1_376, [375, 683, 991], [375, 647]),
  ]

  private static func phone(
    _ names: [String], _ width: CGFloat, _ height: CGFloat, top: CGFloat, landscape: (CGFloat, CGFloat) = (0, 21)
  ) -> DeviceModel {
    DeviceModel(
      names: names.map { "iPhone \($0)" }, size: CGSize(width: width, height: height), scale: 3, portrait: (top, 34),
      landscape: (landscape.0, top, landscape.1), isRegularInLandscape: width >= 414)
  }

  private static func pad(
    _ names: [String], _ width: CGFloat, _ height: CGFloat, _ landscape: [CGFloat], _ portrait: [CGFloat]
  ) -> DeviceModel {
    DeviceModel(
      names: names.map { $0.isEmpty ? "iPad" : "iPad \($0)" }, size: CGSize(width: width, height: height), scale: 2,
      portrait: (24, 20),
      landscape: (24, 0, 20), isRegularInLandscape: true, panes: (landscape, [portrait[0], nil, portrait[1]]))
  }

  private var withHomeButton: DeviceModel {
    var model = self
    model.scale = 2
    model.portrait.bottom = 0
    model.landscape = (0, 0, 0)
    return model
  }

  package static func slug(_ name: String) -> String { name.lowercased().replacingOccurrences(of: " ", with: "-") }

  static func named(_ folded: String) -> (DeviceModel, alias: String)? {
    all.lazy.compactMap { model in
      model.names.first { [folded, "iphone" + folded].contains(Spelling.folded($0)) }.map { (model, $0) }
    }.first
  }

  package var devices: [Device] {
    ([nil] + Pane.allCases).flatMap { pane in
      [false, true].compactMap { device(named: names[0], isLandscape: $0, pane: pane) }
    }
  }

  func device(named name: String, isLandscape: Bool, pane: Pane?) -> Device? {
    var size = isLandscape ? CGSize(width: size.height, height: size.width) : size
    var isRegular = panes != nil || isLandscape && isRegularInLandscape
    if let pane {
      guard let width = isLandscape ? panes?.landscape[pane.rawValue] : panes?.portrait[pane.rawValue] else {
        return nil
      }
      size.width = width
      isRegular = width >= Variant.regularWidth
    }
    let details = [isLandscape ? "landscape" : nil, pane.map { ["one third", "half", "two thirds"][$0.rawValue] }]
      .compactMap(\.self)
    let insets =
      isLandscape
      ? EdgeInsets(top: landscape.top, leading: landscape.side, bottom: landscape.bottom, trailing: landscape.side)
      : EdgeInsets(top: portrait.top, leading: 0, bottom: portrait.bottom, trailing: 0)
    return Device(
      identifier: Self.slug(([name] + details).joined(separator: " ")), name: ([name] + details).joined(separator: " "),
      size: size, scale: scale,
      safeArea: insets, sizeClass: isRegular ? .regular : .compact,
      verticalSizeClass: isLandscape && panes == nil ? .compact : .regular)
  }
}
