import SwiftUI

/// An iPhone or an iPad in one orientation, or a Split View pane on one.
public struct Device: Hashable, Sendable {
  /// The name that `init(_:)` reads, such as "ipad-mini-landscape-half".
  public let identifier: String
  public let name: String
  public let size: CGSize
  public let scale: CGFloat
  public let safeArea: EdgeInsets
  public let sizeClass: UserInterfaceSizeClass
  public let verticalSizeClass: UserInterfaceSizeClass
  /// That of the whole screen, which is more than a pane's.
  let screenWidth: CGFloat
  let isPad: Bool
  /// Whether the model came out with iOS 26, and so never had the older look.
  package let needsIOS26: Bool
}

extension Device {
  /// A model, then "landscape" if wanted, then for an iPad "one-third", "half" or "two-thirds". Case, spaces and
  /// punctuation do not matter: "iPhone SE", "iphone-17:landscape", "iPad mini landscape 1/2".
  public init(_ text: String) throws {
    let query = DeviceQuery(text)
    guard let (model, name) = DeviceModel.named(query.modelName) else {
      let known = DeviceModel.all.flatMap(\.names).map(DeviceModel.slug)
      let hint = Spelling.hint(for: query.modelName, in: known, otherwise: "'proofsheet devices' lists them.")
      throw ProofsheetError("'\(text)' is not a device. \(hint)")
    }
    guard let device = model.device(named: name, isLandscape: query.isLandscape, pane: query.pane) else {
      let condition = model.isPad ? " in portrait" : ""
      throw ProofsheetError("\(name) has no such Split View pane\(condition). 'proofsheet devices' lists the panes.")
    }
    self = device
  }

  /// What a sheet draws a screen on: the least phone, the usual one and the least iPad.
  static let standard: [Device] = ["iphone-se", "iphone-17", "ipad-mini"].compactMap { try? Device($0) }

  /// Each model in each orientation and pane.
  public static var all: [Device] { DeviceModel.all.flatMap(\.devices) }
}

/// A device's name as someone typed it, taken apart.
private struct DeviceQuery {
  private let typed: String
  /// The folded text, less the words that have been understood. In the end only the model's name is left.
  private(set) var modelName: String
  private(set) var pane: DeviceModel.Pane?
  private(set) var isLandscape = false

  init(_ text: String) {
    typed = text
    modelName = Spelling.folded(text)
    pane = takePane()
    let saysPortrait = take("portrait")
    let saysLandscape = take("landscape")
    // Only landscape has a half, so that word need not be said.
    let impliesLandscape = pane == .half && !saysPortrait
    isLandscape = saysLandscape || impliesLandscape
    _ = take("splitview") || take("split")
    _ = take("inch")
  }

  private mutating func takePane() -> DeviceModel.Pane? {
    if take("twothirds") || take(fraction: "2/3") { return .twoThirds }
    if take("onethird") || take("third") || take(fraction: "1/3") { return .oneThird }
    if take("half") || take(fraction: "1/2") { return .half }
    return nil
  }

  /// Folding drops the slash, so only the typed text tells "1/3" from the model "13".
  private mutating func take(fraction: String) -> Bool {
    typed.contains(fraction) && take(Spelling.folded(fraction))
  }

  /// Removes the last occurrence of a word, if there is one.
  private mutating func take(_ word: String) -> Bool {
    guard let range = modelName.range(of: word, options: .backwards) else { return false }
    modelName.removeSubrange(range)
    return true
  }
}
