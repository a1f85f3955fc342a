import SwiftUI

/// The body of a device around a cell's picture, with what the system draws on its screen. A cell that is cropped or has
/// no device gets a plain bezel. All boxes are in the cell's coordinates.
@MainActor struct DeviceOutline {
  private static let bezelWidth: CGFloat = 9
  private static let padBezelWidth: CGFloat = 16
  private static let rimWidth: CGFloat = 1.5
  private static let bezelColor = RGBA(hex: 0x1D1D21)
  private static let rimColor = RGBA(hex: 0x6E6E76)
  /// Of the shorter side, for a small or cropped cell.
  private static let greatestRadiusShare: CGFloat = 1 / 4

  /// The forehead and the chin are lower than the real ones, to leave the page to the screen.
  private enum HomeButtonBody {
    static let chin: CGFloat = 56
    static let cornerRadius: CGFloat = 42
    static let button = CGSize(width: 36, height: 36)
    static let speaker = CGSize(width: 52, height: 5)
  }

  private enum Notch {
    static let cornerRadius: CGFloat = 21
    /// Where it meets the bezel.
    static let flareRadius: CGFloat = 5
  }

  private enum SplitView {
    static let dividerWidth: CGFloat = 10
    static let handle = CGSize(width: 4, height: 48)
    static let paneRadius: CGFloat = 10
    static let otherApp = (light: RGBA(hex: 0xE3E3E8), dark: RGBA(hex: 0x2C2C2E))
  }

  /// What the picture shows of the cell.
  private let window: CGRect
  /// The window, and beside it the other app's pane in Split View.
  private let screen: CGRect
  private let cell: Cell
  private let face: DeviceFace?
  private let furniture: SystemFurniture?

  init(around window: CGRect, of cell: Cell, isCropped: Bool) throws {
    self.window = window
    self.cell = cell
    guard !isCropped, let device = cell.variant.device, let face = DeviceFace(device) else {
      screen = window
      self.face = nil
      furniture = nil
      return
    }
    self.face = face
    var otherPane = EdgeInsets()
    otherPane.trailing = device.size.width - device.screenWidth
    if cell.variant.direction == .rightToLeft { otherPane = otherPane.mirrored }
    screen = window.inset(by: otherPane)
    let display = CGRect(origin: .zero, size: cell.size).inset(by: otherPane)
    furniture = try SystemFurniture(for: cell, face: face, screen: display)
  }

  var body: CGRect {
    switch face?.front {
    case .pad: screen.insetBy(dx: -Self.padBezelWidth, dy: -Self.padBezelWidth)
    case .homeButton where isLandscape: screen.insetBy(dx: -HomeButtonBody.chin, dy: -Self.bezelWidth)
    case .homeButton: screen.insetBy(dx: -Self.bezelWidth, dy: -HomeButtonBody.chin)
    default: screen.insetBy(dx: -Self.bezelWidth, dy: -Self.bezelWidth)
    }
  }

  /// What labels must keep off.
  var furnitureBoxes: [CGRect] { (furniture?.boxes ?? []) + [cutOut?.boundingRect].compactMap { $0 } }

  func items(around picture: [DrawItem]) throws -> [DrawItem] {
    let bezel = body.insetBy(dx: Self.rimWidth, dy: Self.rimWidth)
    var shown = screen == window ? picture : splitView(with: picture)
    shown += try furniture?.items(over: [.fill(Path(screen), .color(cell.background))] + shown) ?? []
    var items: [DrawItem] = [
      .fill(Path(roundedRect: body, cornerRadius: bodyRadius), .color(Self.rimColor)),
      .fill(Path(roundedRect: bezel, cornerRadius: bodyRadius - Self.rimWidth), .color(Self.bezelColor)),
      .group(.clip(Path(roundedRect: screen, cornerRadius: screenRadius)), shown),
    ]
    if let cutOut { items.append(.fill(cutOut, .color(Self.bezelColor))) }
    if case .homeButton = face?.front { items += buttonAndSpeaker }
    return items
  }

  private var isLandscape: Bool { cell.variant.device?.isLandscape == true }

  private var screenRadius: CGFloat {
    min(face?.cornerRadius ?? DeviceFace.padCornerRadius, min(screen.width, screen.height) * Self.greatestRadiusShare)
  }

  private var bodyRadius: CGFloat {
    if case .homeButton = face?.front { return HomeButtonBody.cornerRadius }
    return screenRadius + screen.minX - body.minX
  }

  /// From coordinates whose origin is the middle of the screen's top in portrait. In landscape, that is on the left.
  private var fromPortrait: CGAffineTransform {
    guard isLandscape else { return CGAffineTransform(translationX: screen.midX, y: screen.minY) }
    return CGAffineTransform(a: 0, b: -1, c: 1, d: 0, tx: screen.minX, ty: screen.midY)
  }

  private var cutOut: Path? {
    switch face?.front {
    case .island(let top):
      let size = DeviceFace.islandSize
      let island = CGRect(origin: CGPoint(x: -size.width / 2, y: top), size: size)
      return Path(roundedRect: island, cornerRadius: .infinity).applying(fromPortrait)
    case .notch(let size): return Self.notch(size).applying(fromPortrait)
    default: return nil
    }
  }

  /// It begins inside the bezel, so that no seam shows.
  private static func notch(_ size: CGSize) -> Path {
    let side = size.width / 2
    let flareEnd = side + Notch.flareRadius
    let turns: [(tip: CGPoint, radius: CGFloat)] = [
      (CGPoint(x: -side, y: 0), Notch.flareRadius), (CGPoint(x: -side, y: size.height), Notch.cornerRadius),
      (CGPoint(x: side, y: size.height), Notch.cornerRadius), (CGPoint(x: side, y: 0), Notch.flareRadius),
    ]
    let end = CGPoint(x: flareEnd, y: 0)
    var path = Path()
    path.addLines([CGPoint(x: flareEnd, y: -1), CGPoint(x: -flareEnd, y: -1), CGPoint(x: -flareEnd, y: 0)])
    for (turn, next) in zip(turns, turns.dropFirst().map(\.tip) + [end]) {
      path.addArc(tangent1End: turn.tip, tangent2End: next, radius: turn.radius)
    }
    path.closeSubpath()
    return path
  }

  private var buttonAndSpeaker: [DrawItem] {
    let length = isLandscape ? screen.width : screen.height
    let middle = HomeButtonBody.chin / 2
    let button = Path(ellipseIn: CGRect(center: CGPoint(x: 0, y: length + middle), size: HomeButtonBody.button))
    let slot = CGRect(center: CGPoint(x: 0, y: -middle), size: HomeButtonBody.speaker)
    return [
      .stroke(button.applying(fromPortrait), .color(Self.rimColor), StrokeStyle(lineWidth: Self.rimWidth)),
      .fill(Path(roundedRect: slot, cornerRadius: .infinity).applying(fromPortrait), .color(Self.rimColor)),
    ]
  }

  /// The cell's pane, a divider with its handle, and a blank pane for the other app.
  private func splitView(with picture: [DrawItem]) -> [DrawItem] {
    var taken = EdgeInsets()
    taken.leading = window.width + SplitView.dividerWidth
    let isOnLeft = window.minX == screen.minX
    let other = screen.inset(by: isOnLeft ? taken : taken.mirrored)
    let dividerX = isOnLeft ? (window.maxX + other.minX) / 2 : (other.maxX + window.minX) / 2
    let handle = CGRect(center: CGPoint(x: dividerX, y: screen.midY), size: SplitView.handle)
    let blank = cell.appearance == .dark ? SplitView.otherApp.dark : SplitView.otherApp.light
    return [
      .fill(Path(screen), .color(Self.bezelColor)),
      .group(.clip(Path(roundedRect: window, cornerRadius: SplitView.paneRadius)), picture),
      .fill(Path(roundedRect: other, cornerRadius: SplitView.paneRadius), .color(blank)),
      .fill(Path(roundedRect: handle, cornerRadius: .infinity), .color(Self.rimColor)),
    ]
  }
}
