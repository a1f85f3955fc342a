import SwiftUI

/// A real screen's width, by which a reader finds their way along a map.
struct Landmark: Sendable {
  enum Family: String, CaseIterable {
    case iPhone, iPad
  }

  let width: Int
  /// Such as "iPhone 17".
  let name: String
  /// Such as "17", to stand under its family's name.
  let shortName: String
  /// Nil for a Split View pane.
  let family: Family?

  /// From narrow to wide.
  static let all: [Landmark] = [
    Landmark("ipad-mini-one-third", named: "Split View ⅓", short: "Split ⅓"),
    Landmark("iphone-se", short: "SE", family: .iPhone),
    Landmark("iphone-17", short: "17", family: .iPhone),
    Landmark("iphone-17-pro-max", short: "Max", family: .iPhone),
    Landmark("ipad-air-11-landscape-half", named: "Split View ½", short: "Split ½"),
    Landmark("ipad-mini", short: "mini", family: .iPad),
    Landmark("ipad-air-11", short: "Air", family: .iPad),
    Landmark("ipad-pro-13", short: "Pro 13", family: .iPad),
    Landmark("ipad-air-11-landscape", short: "Air wide", family: .iPad),
    Landmark("ipad-air-13-landscape", short: "13 wide", family: .iPad),
  ].compactMap(\.self)

  /// The phone that a sheet's sentence speaks of.
  static let usualPhone = at(Matrix.offerToOwnSize.width)

  static func at(_ width: CGFloat) -> Landmark? { all.first { CGFloat($0.width) == width } }

  private init?(_ identifier: String, named name: String? = nil, short shortName: String, family: Family? = nil) {
    guard let device = try? Device(identifier) else { return nil }
    width = Int(device.size.width)
    self.name = name ?? device.name
    self.shortName = shortName
    self.family = family
  }
}
