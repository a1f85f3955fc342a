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
}

extension Device {
  /// A model, then "landscape" if wanted, then for an iPad "one-third", "half" or "two-thirds". Case, spaces and
  /// punctuation do not matter: "iPhone SE", "iphone-17:landscape", "iPad mini landscape 1/2".
  public init(_ text: String) throws {
    var rest = Spelling.folded(text)
    func take(_ spellings: String...) -> Bool {
      guard let found = spellings.lazy.compactMap({ rest.range(of: $0, options: .backwards) }).first else {
        return false
      }
      rest.removeSubrange(found)
      return true
    }
    func takeFraction(_ fraction: String) -> Bool { text.contains(fraction) && take(fraction.filter(\.isNumber)) }
    let pane: DeviceModel.Pane? =
      take("twothirds") || takeFraction("2/3")
      ? .twoThirds
      : take("onethird", "third") || takeFraction("1/3") ? .oneThird : take("half") || takeFraction("1/2") ? .half : nil
    let isPortrait = take("portrait")
    let isLandscape = take("landscape") || pane == .half && !isPortrait
    _ = (take("splitview", "split"), take("inch"))
    guard let (model, alias) = DeviceModel.named(rest) else {
      let known = DeviceModel.all.flatMap(\.names).map(DeviceModel.slug)
      throw ProofsheetError(
        "'\(text)' is not a device. \(Spelling.hint(for: rest, in: known, otherwise: "'proofsheet devices' lists them."))"
      )
    }
    guard let device = model.device(named: alias, isLandscape: isLandscape, pane: pane) else {
      throw ProofsheetError(
        "\(alias) has no such Split View pane\(model.panes == nil ? "" : " in portrait"). 'proofsheet devices' lists the panes."
      )
    }
    self = device
  }

  /// Each model in each orientation and pane.
  public static var all: [Device] { DeviceModel.all.flatMap(\.devices) }
}
