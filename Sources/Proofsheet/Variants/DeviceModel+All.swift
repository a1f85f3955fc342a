import SwiftUI

/// The table of models. docs/fidelity.md has the sources of the figures.
extension DeviceModel {
  package static let all: [DeviceModel] = phones + pads

  /// The models of autumn 2025.
  static let namesSinceIOS26: Set = [
    "iPhone 17", "iPhone 17 Pro", "iPhone 17 Pro Max", "iPhone Air", "iPad Pro 11 M5", "iPad Pro 13 M5",
  ]

  private static let phones: [DeviceModel] = [
    phone(["SE", "SE 3", "SE 3rd generation", "8"], width: 375, height: 667, top: 20).withHomeButton,
    phone(["13 mini", "12 mini"], width: 375, height: 812, top: 50),
    phone(["14", "16e", "13", "12"], width: 390, height: 844, top: 47),
    phone(["14 Plus"], width: 428, height: 926, top: 47),
    phone(["16", "15", "15 Pro", "14 Pro"], width: 393, height: 852, top: 59),
    phone(["16 Plus", "15 Pro Max", "15 Plus", "14 Pro Max"], width: 430, height: 932, top: 59),
    phone(["17", "17 Pro", "16 Pro"], width: 402, height: 874, top: 62),
    phone(["17 Pro Max", "16 Pro Max"], width: 440, height: 956, top: 62),
    phone(["Air"], width: 420, height: 912, top: 68, landscapeTop: 20, landscapeBottom: 29),
  ]

  private static let pads: [DeviceModel] = [
    pad(
      ["mini", "mini 6", "mini 6th generation", "mini A17 Pro"], width: 744, height: 1_133,
      landscape: [.oneThird: 320, .half: 561.5, .twoThirds: 803], portrait: [.oneThird: 320, .twoThirds: 414]),
    pad(
      ["Air 11", "A16", "Air", ""], width: 820, height: 1_180,
      landscape: [.oneThird: 375, .half: 585, .twoThirds: 795], portrait: [.oneThird: 320, .twoThirds: 490]),
    pad(
      ["Pro 11 2022", "Pro 11 2018"], width: 834, height: 1_194,
      landscape: [.oneThird: 375, .half: 592, .twoThirds: 809], portrait: [.oneThird: 320, .twoThirds: 504]),
    pad(
      ["Pro 11", "Pro 11 M4", "Pro 11 M5"], width: 834, height: 1_210,
      landscape: [.oneThird: 375, .half: 600, .twoThirds: 825], portrait: [.oneThird: 320, .twoThirds: 504]),
    pad(
      ["Air 13", "Pro 12.9"], width: 1_024, height: 1_366,
      landscape: [.oneThird: 375, .half: 678, .twoThirds: 981], portrait: [.oneThird: 375, .twoThirds: 639]),
    pad(
      ["Pro 13", "Pro 13 M4", "Pro 13 M5"], width: 1_032, height: 1_376,
      landscape: [.oneThird: 375, .half: 683, .twoThirds: 991], portrait: [.oneThird: 375, .twoThirds: 647]),
  ]

  /// A phone that is at least this wide in portrait is regular in landscape.
  private static let largePhoneWidth: CGFloat = 414

  /// `top` is the safe area's top in portrait, and each of its sides in landscape.
  private static func phone(
    _ names: [String], width: CGFloat, height: CGFloat, top: CGFloat, landscapeTop: CGFloat = 0,
    landscapeBottom: CGFloat = 21
  ) -> DeviceModel {
    let portrait = Orientation(
      safeArea: EdgeInsets(top: top, leading: 0, bottom: 34, trailing: 0),
      sizeClass: .compact, verticalSizeClass: .regular)
    let landscape = Orientation(
      safeArea: EdgeInsets(top: landscapeTop, leading: top, bottom: landscapeBottom, trailing: top),
      sizeClass: width >= largePhoneWidth ? .regular : .compact, verticalSizeClass: .compact)
    return DeviceModel(
      names: names.map { "iPhone \($0)" }, size: CGSize(width: width, height: height), scale: 3, portrait: portrait,
      landscape: landscape)
  }

  /// An empty name stands for the plain "iPad".
  private static func pad(
    _ names: [String], width: CGFloat, height: CGFloat, landscape: [Pane: CGFloat], portrait: [Pane: CGFloat]
  ) -> DeviceModel {
    func orientation(paneWidths: [Pane: CGFloat]) -> Orientation {
      Orientation(
        safeArea: EdgeInsets(top: 24, leading: 0, bottom: 20, trailing: 0),
        sizeClass: .regular, verticalSizeClass: .regular, paneWidths: paneWidths)
    }
    return DeviceModel(
      names: names.map { $0.isEmpty ? "iPad" : "iPad \($0)" }, size: CGSize(width: width, height: height), scale: 2,
      portrait: orientation(paneWidths: portrait), landscape: orientation(paneWidths: landscape))
  }

  private var withHomeButton: DeviceModel {
    var model = self
    model.scale = 2
    model.portrait.safeArea.bottom = 0
    model.landscape.safeArea = EdgeInsets()
    return model
  }
}
