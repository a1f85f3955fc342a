import SwiftUI

/// The conditions under which one cell is laid out.
public struct Variant: Hashable, Sendable {
  public internal(set) var width: CGFloat = 0
  /// Nil if the cell is as tall as its content.
  public internal(set) var height: CGFloat?
  public internal(set) var device: Device?
  public internal(set) var typeSize = DynamicTypeSize.large
  public internal(set) var sizeClass = UserInterfaceSizeClass.compact
  public internal(set) var verticalSizeClass = UserInterfaceSizeClass.regular
  public internal(set) var appearance = ColorScheme.light
  public internal(set) var direction = LayoutDirection.leftToRight
  public internal(set) var locale = "en"
  public internal(set) var hasBoldText = false
  public internal(set) var scale: CGFloat
  public internal(set) var os = OSVersion.iOS18
  /// The system that the preview gets when none is asked for. Names leave it out.
  var defaultOS = OSVersion.iOS18
  /// The view is offered the width and height, and the cell is the size that it answers.
  var hugsContent = false
  /// The index of the entry that a widget shows, if its timeline has several.
  var timelineEntry: Int?

  /// iPad panes are compact at 639 pt and regular at 678.
  static let regularWidth: CGFloat = 660
  /// Pixels per point where no device and no option says.
  static let defaultScale: CGFloat = 2
  static let pseudoLocale = "pseudo"
  private static let rightToLeftLanguages: Set<String> = ["ar", "he", "iw", "fa", "ur", "yi", "ps", "ckb", "dv"]

  static func naturalDirection(of locale: String) -> LayoutDirection {
    let language = locale.prefix(while: \.isLetter).lowercased()
    return rightToLeftLanguages.contains(language) ? .rightToLeft : .leftToRight
  }

  static func naturalSizeClass(atWidth width: CGFloat) -> UserInterfaceSizeClass {
    width >= regularWidth ? .regular : .compact
  }

  func with(_ change: (inout Variant) -> Void) -> Variant {
    var variant = self
    change(&variant)
    return variant
  }

  /// The part of a file name that tells cells apart, such as "w320-accessibility3-dark". Defaults are left out, so
  /// that adding an axis renames nothing. Stored snapshots depend on this form.
  public var identifier: String {
    let bareViewport = hugsContent ? "fit" : "w\(width.label)"
    let usualSizeClass = device?.sizeClass ?? Self.naturalSizeClass(atWidth: width)
    let usualScale = device?.scale ?? Self.defaultScale

    var parts = [device?.identifier ?? bareViewport]
    if let height, !hugsContent, height != device?.size.height { parts.append("h\(height.label)") }
    parts.append("\(typeSize)")
    if sizeClass != usualSizeClass { parts.append("\(sizeClass)") }
    parts += settings
    if scale != usualScale { parts.append("\(scale.label)x") }
    if let timelineEntry, timelineEntry > 0 { parts.append("entry\(timelineEntry + 1)") }
    return parts.joined(separator: "-")
  }

  /// The system and the other settings, where they differ from the default.
  package var settings: [String] { os == defaultOS ? userSettings : ["ios\(os.major)"] + userSettings }

  /// Appearance, locale, direction and Bold Text, where they differ from the default.
  var userSettings: [String] {
    var settings: [String] = []
    if appearance == .dark { settings.append("dark") }
    if locale != "en" { settings.append(FileName.stem(for: locale)) }
    if direction != Self.naturalDirection(of: locale) { settings.append(direction.shortName) }
    if hasBoldText { settings.append("bold") }
    return settings
  }

  /// Such as "320 pt, accessibility3, dark".
  package var summary: String {
    let bareViewport = hugsContent ? "own size" : "\(width.label) pt"
    let parts =
      [device?.name ?? bareViewport, "\(typeSize)"] + settings + (timelineEntry.map { ["entry \($0 + 1)"] } ?? [])
    return parts.joined(separator: ", ")
  }

  var safeArea: EdgeInsets { device?.safeArea ?? EdgeInsets() }
}

extension LayoutDirection {
  package var shortName: String { self == .leftToRight ? "ltr" : "rtl" }
}
