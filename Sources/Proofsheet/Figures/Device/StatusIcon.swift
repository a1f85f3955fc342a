import SwiftUI

/// A sign in the status bar. Each is drawn from x = 0 and centred on y = 0, at the size that an iPhone 17 gives it.
enum StatusIcon {
  case signal, wifi, battery

  /// Between the ink of two icons.
  static let gap: CGFloat = 7.33
  static let height: CGFloat = 13

  private enum Signal {
    static let heights: [CGFloat] = [4.7, 7, 9.6, 12.2]
    static let barWidth: CGFloat = 3.2
    static let cornerRadius: CGFloat = 1
  }

  private enum Wifi {
    /// From the fan's tip, the near and the far edge of each of its parts.
    static let rings: [ClosedRange<CGFloat>] = [0...3.9, 5.5...8, 9.6...12.1]
    static let spread = Angle.degrees(90)
  }

  private enum Battery {
    static let shell = CGRect(x: 0, y: -6.5, width: 25, height: 13)
    static let shellRadius: CGFloat = 4.3
    static let shellLine: CGFloat = 1
    static let chargeInset: CGFloat = 2
    static let terminal = CGRect(x: 26, y: -2, width: 1.33, height: 4)
    static let shellOpacity = 0.4
  }

  var width: CGFloat {
    switch self {
    case .signal: 19.33
    case .wifi: 17
    case .battery: Battery.terminal.maxX
    }
  }

  func items(in color: RGBA) -> [DrawItem] {
    switch self {
    case .signal: [.fill(bars, .color(color))]
    case .wifi: [.fill(fan, .color(color))]
    case .battery: Self.battery(in: color)
    }
  }

  private var bars: Path {
    let pitch = (width - Signal.barWidth) / CGFloat(Signal.heights.count - 1)
    let foot = (Signal.heights.max() ?? 0) / 2
    var path = Path()
    for (index, height) in Signal.heights.enumerated() {
      let bar = CGRect(x: CGFloat(index) * pitch, y: foot - height, width: Signal.barWidth, height: height)
      path.addPath(Path(roundedRect: bar, cornerRadius: Signal.cornerRadius))
    }
    return path
  }

  private var fan: Path {
    let tip = CGPoint(x: width / 2, y: (Wifi.rings.last?.upperBound ?? 0) / 2)
    let left = Angle.radians(-(.pi + Wifi.spread.radians) / 2)
    let right = Angle.radians(left.radians + Wifi.spread.radians)
    var path = Path()
    for ring in Wifi.rings {
      var part = Path()
      part.addRelativeArc(center: tip, radius: ring.upperBound, startAngle: left, delta: Wifi.spread)
      part.addRelativeArc(
        center: tip, radius: ring.lowerBound, startAngle: right, delta: .radians(-Wifi.spread.radians))
      part.closeSubpath()
      path.addPath(part)
    }
    return path
  }

  private static func battery(in color: RGBA) -> [DrawItem] {
    func shell(inset: CGFloat) -> Path {
      Path(roundedRect: Battery.shell.insetBy(dx: inset, dy: inset), cornerRadius: Battery.shellRadius - inset)
    }
    let faint = Paint.color(color.faded(Battery.shellOpacity))
    return [
      .stroke(shell(inset: Battery.shellLine / 2), faint, StrokeStyle(lineWidth: Battery.shellLine)),
      .fill(shell(inset: Battery.chargeInset), .color(color)),
      .fill(Path(roundedRect: Battery.terminal, cornerRadius: .infinity), faint),
    ]
  }
}
