import ProofsheetRender
import SwiftUI

/// The status bar and the home indicator of a device. Each part is black or white, against what lies under it.
@MainActor struct SystemFurniture {
  private struct Part {
    let box: CGRect
    let draw: (RGBA) throws -> [DrawItem]
  }

  /// The low bar of a phone with a home button, and of an iPad.
  private enum LowBar {
    static let fontSize: CGFloat = 12
    static let iconScale: CGFloat = 0.85
    static let phoneInset: CGFloat = 7
    static let padInset: CGFloat = 18
  }

  private enum HomeIndicator {
    static let height: CGFloat = 5
    static let clearance: CGFloat = 8
  }

  private static let time = "9:41"
  private static let fontSize: CGFloat = 17
  /// Pixels per point of the picture in which the ground under the parts is judged.
  private static let samplingScale: CGFloat = 1 / 4

  private let screen: CGRect
  private let isRightToLeft: Bool
  private let typesetter: Typesetter
  private var parts: [Part] = []

  /// `screen` is the whole screen, of which the cell may be only a pane.
  init(for cell: Cell, face: DeviceFace, screen: CGRect) throws {
    self.screen = screen
    isRightToLeft = cell.variant.direction == .rightToLeft
    typesetter = try Typesetter(appearance: cell.appearance, scale: cell.variant.scale)
    let isLandscape = cell.variant.device?.isLandscape == true
    let hidesStatusBar = cell.scene.read { $0.firstPlaced(SystemOverlay.HidesStatusBar.self) } == true
    let hidesHomeIndicator = cell.scene.read { $0.firstPlaced(SystemOverlay.HidesHomeIndicator.self) } == true

    // A phone on its side has no status bar.
    if !hidesStatusBar, !isLandscape || cell.variant.device?.isPad == true {
      try addStatusBar(of: face, height: cell.variant.safeArea.top)
    }
    // iOS 26 fades the indicator out once an app is open.
    if !hidesHomeIndicator, cell.variant.os == .iOS18, let widths = face.homeIndicatorWidth {
      addHomeIndicator(width: isLandscape ? widths.landscape : widths.portrait)
    }
  }

  var boxes: [CGRect] { parts.map(\.box) }

  /// `ground` is what the screen shows, in the same coordinates.
  func items(over ground: [DrawItem]) throws -> [DrawItem] {
    try parts.flatMap { part in try part.draw(Self.isDark(ground, in: part.box) ? .white : .black) }
  }

  private mutating func addStatusBar(of face: DeviceFace, height: CGFloat) throws {
    let all: [StatusIcon] = [.signal, .wifi, .battery]
    if let ears = face.ears {
      let scale = (ears.indicators.upperBound - ears.indicators.lowerBound) / Self.width(of: all)
      try addClock(size: Self.fontSize * scale.squareRoot(), y: ears.clock.y) { ears.clock.x - $0 / 2 }
      return addIcons(all, scale: scale, y: ears.clock.y) { _ in ears.indicators.lowerBound }
    }
    let y = height / 2
    let width = screen.width
    if case .pad = face.front {
      try addClock(size: LowBar.fontSize, y: y) { _ in LowBar.padInset }
      addIcons([.wifi, .battery], scale: LowBar.iconScale, y: y) { width - LowBar.padInset - $0 }
    } else {
      addIcons([.signal, .wifi], scale: LowBar.iconScale, y: y) { _ in LowBar.phoneInset }
      try addClock(size: LowBar.fontSize, y: y) { (width - $0) / 2 }
      addIcons([.battery], scale: LowBar.iconScale, y: y) { width - LowBar.phoneInset - $0 }
    }
  }

  /// `start` gives the distance from the screen's leading side, for a width.
  private mutating func addClock(size: CGFloat, y: CGFloat, start: (CGFloat) -> CGFloat) throws {
    func clock(_ color: RGBA) -> some View {
      Text(Self.time).font(.system(size: size, weight: .semibold)).foregroundStyle(Color(color))
    }
    let extent = try typesetter.draw(clock(.black)).size
    let box = box(of: extent, start: start(extent.width), y: y)
    parts.append(Part(box: box) { [typesetter] in [.shifted(try typesetter.draw(clock($0)).items, by: box.origin)] })
  }

  /// Right to left, the icons are mirrored as well as their order.
  private mutating func addIcons(_ icons: [StatusIcon], scale: CGFloat, y: CGFloat, start: (CGFloat) -> CGFloat) {
    let size = CGSize(width: Self.width(of: icons) * scale, height: StatusIcon.height * scale)
    let box = box(of: size, start: start(size.width), y: y)
    let toBox = CGAffineTransform(
      a: isRightToLeft ? -scale : scale, b: 0, c: 0, d: scale, tx: isRightToLeft ? box.maxX : box.minX, ty: box.midY)
    parts.append(
      Part(box: box) { color in
        var x: CGFloat = 0
        let row = icons.map { icon in
          defer { x += icon.width + StatusIcon.gap }
          return DrawItem.shifted(icon.items(in: color), by: CGPoint(x: x, y: 0))
        }
        return [.group(.transform(toBox), row)]
      })
  }

  private mutating func addHomeIndicator(width: CGFloat) {
    let top = screen.maxY - HomeIndicator.clearance - HomeIndicator.height
    let box = CGRect(x: screen.midX - width / 2, y: top, width: width, height: HomeIndicator.height)
    parts.append(Part(box: box) { [.fill(Path(roundedRect: box, cornerRadius: .infinity), .color($0))] })
  }

  private func box(of size: CGSize, start: CGFloat, y: CGFloat) -> CGRect {
    let x = isRightToLeft ? screen.maxX - start - size.width : screen.minX + start
    return CGRect(origin: CGPoint(x: x, y: screen.minY + y - size.height / 2), size: size)
  }

  private static func width(of icons: [StatusIcon]) -> CGFloat {
    icons.map(\.width).reduce(0, +) + CGFloat(icons.count - 1) * StatusIcon.gap
  }

  private static func isDark(_ ground: [DrawItem], in box: CGRect) throws -> Bool {
    let patch = Drawing(size: box.size, items: [.shifted(ground, by: CGPoint(x: -box.minX, y: -box.minY))])
    let pixels = try patch.bitmap(scale: samplingScale).pixels
    return pixels.map(luma).reduce(0, +) < Double(pixels.count) / 2
  }

  /// By the weights of ITU-R BT.601, from 0 to 1.
  private static func luma(of pixel: UInt32) -> Double {
    let color = RGBA(hex: Int(pixel))
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue
  }
}

extension Device {
  var isLandscape: Bool { screenWidth > size.height }
}
