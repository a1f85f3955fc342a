import SwiftUI

/// What a model has on and around its screen, in portrait.
///
/// The figures of phones with an island were measured in screenshots of iOS 18 and 26. The others are by eye.
struct DeviceFace {
  enum Front {
    case homeButton
    case notch(CGSize)
    case island(top: CGFloat)
    case pad
  }

  /// Where a phone with a cut-out has the two halves of its status bar.
  struct Ears {
    /// The centre of the time.
    var clock: CGPoint
    /// From the signal's left to the battery's right.
    var indicators: ClosedRange<CGFloat>
  }

  static let islandSize = CGSize(width: 125.33, height: 36.67)
  /// Also that of a cell with no device.
  static let padCornerRadius: CGFloat = 18

  let front: Front
  let cornerRadius: CGFloat
  var ears: Ears?
  /// Nil with a home button.
  var homeIndicatorWidth: (portrait: CGFloat, landscape: CGFloat)?
}

extension DeviceFace {
  /// By the screen's width.
  private static let islands: [CGFloat: DeviceFace] = [
    393: island(top: 11.33, radius: 55, clock: CGPoint(x: 72, y: 29.3), indicators: 282...360.33, home: 140),
    402: island(top: 14, radius: 62, clock: CGPoint(x: 74, y: 32.3), indicators: 288.33...366.67, home: 144),
    420: island(top: 20, radius: 62, clock: CGPoint(x: 77.7, y: 38.7), indicators: 298.33...385.33, home: 150),
    430: island(top: 11.33, radius: 55, clock: CGPoint(x: 81, y: 29.3), indicators: 305.33...392.33, home: 154),
    440: island(top: 14, radius: 62, clock: CGPoint(x: 83.7, y: 32.7), indicators: 312.33...399.33, home: 157),
  ]

  private static let notches: [CGFloat: DeviceFace] = [
    375: notch(width: 175, height: 37, radius: 44, clock: CGPoint(x: 54, y: 26), indicators: 287...355, home: 134),
    390: notch(width: 162, height: 34, radius: 47, clock: CGPoint(x: 59, y: 24), indicators: 288...364, home: 139),
    428: notch(width: 161, height: 33, radius: 53, clock: CGPoint(x: 69, y: 24), indicators: 317...395, home: 153),
  ]

  /// The iPhones 12 share their screens with later models, but have a wider notch.
  private static let wideNotches: [CGFloat: DeviceFace] = [
    375: notch(width: 227, height: 34, radius: 44, clock: CGPoint(x: 42, y: 25), indicators: 307...363, home: 134),
    390: notch(width: 210, height: 32, radius: 47, clock: CGPoint(x: 49, y: 23), indicators: 308...375, home: 139),
  ]

  private static let withHomeButton = DeviceFace(front: .homeButton, cornerRadius: 2)
  private static let pad = DeviceFace(front: .pad, cornerRadius: padCornerRadius, homeIndicatorWidth: (273, 315))
  /// How much longer a phone's home indicator is in landscape.
  private static let landscapeHomeStretch: CGFloat = 1.56

  /// Nil for a phone that is not in the tables.
  init?(_ device: Device) {
    let width = min(device.screenWidth, device.size.height)
    let wideNotch = device.name.hasPrefix("iPhone 12") ? Self.wideNotches[width] : nil
    if device.isPad {
      self = Self.pad
    } else if device.safeArea.bottom == 0 {
      self = Self.withHomeButton
    } else if let face = wideNotch ?? Self.notches[width] ?? Self.islands[width] {
      self = face
    } else {
      return nil
    }
  }

  private static func island(
    top: CGFloat, radius: CGFloat, clock: CGPoint, indicators: ClosedRange<CGFloat>, home: CGFloat
  ) -> DeviceFace {
    phone(.island(top: top), radius: radius, ears: Ears(clock: clock, indicators: indicators), home: home)
  }

  private static func notch(
    width: CGFloat, height: CGFloat, radius: CGFloat, clock: CGPoint, indicators: ClosedRange<CGFloat>, home: CGFloat
  ) -> DeviceFace {
    let size = CGSize(width: width, height: height)
    return phone(.notch(size), radius: radius, ears: Ears(clock: clock, indicators: indicators), home: home)
  }

  private static func phone(_ front: Front, radius: CGFloat, ears: Ears, home: CGFloat) -> DeviceFace {
    DeviceFace(
      front: front, cornerRadius: radius, ears: ears,
      homeIndicatorWidth: (home, (home * landscapeHomeStretch).rounded()))
  }
}
