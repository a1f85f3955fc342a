import SwiftUI

extension Device {
  static let usualModel = "iPhone 17"

  /// The device of a preview, which has Xcode's name for it. Nil for one that asks for no device and no landscape.
  init?(previewing xcodeName: String?, in orientation: InterfaceOrientation?) throws {
    let isLandscape = orientation?.isLandscape == true
    guard xcodeName != nil || isLandscape else { return nil }
    let name = xcodeName ?? Self.usualModel
    let pose = isLandscape ? " landscape" : ""
    let model = name.replacing(/\s*\((\w+ generation|[AM]\d+( Pro)?)\)/.ignoresCase(), with: "")
    self = try (try? Device(name + pose)) ?? Device(model + pose)
  }
}
