import SwiftUI

/// A plain bezel with a lighter rim.
struct DeviceOutline {
  static let bezelWidth: CGFloat = 9
  private static let rimWidth: CGFloat = 1.5
  private static let bezelColor = RGBA(hex: 0x1D1D21)
  private static let rimColor = RGBA(hex: 0x6E6E76)

  /// The radii of the screen's corners.
  private enum Radius {
    static let withHomeButton: CGFloat = 4
    static let phoneAt3x: CGFloat = 50
    static let other: CGFloat = 18
    /// Of the shorter side, for a small or cropped cell.
    static let greatestShare: CGFloat = 1 / 4
  }

  private static let densestScale: CGFloat = 3

  /// Nil for a bare width.
  let device: Device?

  func drawn(around drawing: Drawing) -> Drawing {
    let screen = CGRect(origin: CGPoint(x: Self.bezelWidth, y: Self.bezelWidth), size: drawing.size)
    let shorterSide = min(drawing.size.width, drawing.size.height)
    let screenRadius = min(wantedRadius, shorterSide * Radius.greatestShare)
    let body = screen.insetBy(dx: -Self.bezelWidth, dy: -Self.bezelWidth)
    let bodyRadius = screenRadius + Self.bezelWidth
    let bezel = body.insetBy(dx: Self.rimWidth, dy: Self.rimWidth)
    let content = DrawItem.shifted(drawing.items, by: screen.origin)
    return Drawing(
      size: body.size,
      items: [
        .fill(Path(roundedRect: body, cornerRadius: bodyRadius), .color(Self.rimColor)),
        .fill(Path(roundedRect: bezel, cornerRadius: bodyRadius - Self.rimWidth), .color(Self.bezelColor)),
        .group(.clip(Path(roundedRect: screen, cornerRadius: screenRadius)), [content]),
      ])
  }

  private var wantedRadius: CGFloat {
    guard let device else { return Radius.other }
    if device.safeArea.bottom == 0 { return Radius.withHomeButton }
    return device.scale == Self.densestScale ? Radius.phoneAt3x : Radius.other
  }
}
