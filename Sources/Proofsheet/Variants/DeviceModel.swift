import SwiftUI

/// Models that share a screen.
package struct DeviceModel: Sendable {
  /// A share of an iPad's screen in Split View.
  enum Pane: String, CaseIterable {
    case oneThird = "one third"
    case half
    case twoThirds = "two thirds"
  }

  /// What depends on how the device is held.
  struct Orientation {
    var safeArea: EdgeInsets
    /// That of the whole screen.
    var sizeClass: UserInterfaceSizeClass
    var verticalSizeClass: UserInterfaceSizeClass
    var paneWidths: [Pane: CGFloat] = [:]
  }

  /// The first is the one that lists show.
  package var names: [String]
  /// In portrait.
  var size: CGSize
  var scale: CGFloat
  var portrait: Orientation
  var landscape: Orientation

  var isPad: Bool { !landscape.paneWidths.isEmpty }

  package static func slug(_ name: String) -> String { name.lowercased().replacingOccurrences(of: " ", with: "-") }

  /// The model with a folded name, from which "iphone" may be left out, and that name as it is written.
  static func named(_ folded: String) -> (model: DeviceModel, name: String)? {
    let spellings = [folded, "iphone" + folded]
    for model in all {
      if let name = model.names.first(where: { spellings.contains(Spelling.folded($0)) }) { return (model, name) }
    }
    return nil
  }

  /// The whole screen and then each pane, in both orientations.
  package var devices: [Device] {
    let panes: [Pane?] = [nil] + Pane.allCases
    return panes.flatMap { pane in
      [false, true].compactMap { isLandscape in device(named: names[0], isLandscape: isLandscape, pane: pane) }
    }
  }

  /// Nil if the model has no such pane.
  func device(named name: String, isLandscape: Bool, pane: Pane?) -> Device? {
    let orientation = isLandscape ? landscape : portrait
    var fullName = isLandscape ? "\(name) landscape" : name
    var size = isLandscape ? CGSize(width: size.height, height: size.width) : size
    let screenWidth = size.width
    var sizeClass = orientation.sizeClass
    if let pane {
      guard let width = orientation.paneWidths[pane] else { return nil }
      fullName += " \(pane.rawValue)"
      size.width = width
      sizeClass = Variant.naturalSizeClass(atWidth: width)
    }
    return Device(
      identifier: Self.slug(fullName), name: fullName, size: size, scale: scale, safeArea: orientation.safeArea,
      sizeClass: sizeClass, verticalSizeClass: orientation.verticalSizeClass, screenWidth: screenWidth, isPad: isPad,
      needsIOS26: Self.namesSinceIOS26.contains(name))
  }
}
