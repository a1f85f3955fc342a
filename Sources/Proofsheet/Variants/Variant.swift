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
  /// The view is offered the width and height, and the cell is the size that it answers.
  var hugsContent = false

  /// iPad panes are compact at 639 pt and regular at 678.
  static let regularWidth: CGFloat = 660
  static let pseudoLocale = "pseudo"

  static func naturalDirection(of locale: String) -> LayoutDirection {
    ["ar", "he", "iw", "fa", "ur", "yi", "ps", "ckb", "dv"].contains(locale.prefix { $0.isLetter }.lowercased())
      ? .rightToLeft : .leftToRight
  }

  func with(_ change: (inout Variant) -> Void) -> Variant {
    var variant = self
    change(&variant)
    return variant
  }

  /// The part of a file name that tells cells apart, such as "w320-accessibility3-dark". Defaults are left out, so
  /// that adding an axis renames nothing. Stored snapshots depend on this form.
  public var identifier: String {
    var parts = [device?.identifier ?? (hugsContent ? "fit" : "w\(width.label)")]
    if let height, !hugsContent, height != device?.size.height { parts.append("h\(height.label)") }
    parts.append("\(typeSize)")
    if sizeClass != device?.sizeClass ?? (width >= Self.regularWidth ? .regular : .compact) {
      parts.append("\(sizeClass)")
    }
    parts += settings
    if scale != device?.scale ?? 2 { parts.append("\(scale.label)x") }
    return parts.joined(separator: "-")
  }

  /// Appearance, locale, direction and Bold Text, where they differ from the default.
  package var settings: [String] {
    [
      appearance == .dark ? "dark" : nil, locale == "en" ? nil : FileName.stem(for: locale),
      direction == Self.naturalDirection(of: locale) ? nil : direction.shortName, hasBoldText ? "bold" : nil,
    ].compactMap(\.self)
  }

  /// Such as "320 pt, accessibility3, dark".
  package var summary: String {
    ([device?.name ?? (hugsContent ? "own size" : "\(width.label) pt"), "\(typeSize)"] + settings).joined(
      separator: ", ")
  }

  var safeArea: EdgeInsets { device?.safeArea ?? EdgeInsets() }
}

extension LayoutDirection {
  package var shortName: String { self == .leftToRight ? "ltr" : "rtl" }
}

extension DynamicTypeSize {
  /// As iOS's settings and Xcode name it.
  package var title: String {
    isAccessibilitySize
      ? "Accessibility \(rawValue - 6)"
      : ["X Small", "Small", "Medium", "Large", "X Large", "XX Large", "XXX Large"][rawValue]
  }

  /// Reads `DynamicTypeSize` and `ContentSizeCategory` names, and short forms such as "AX3" and "XXL".
  package init(parsing text: String) throws {
    let short = ["xs", "s", "m", "l", "xl", "xxl", "xxxl", "ax1", "ax2", "ax3", "ax4", "ax5"]
    let word = Spelling.folded(text)
    let match = Self.allCases.first { size in
      [
        "\(size)", "\(ContentSizeCategory.allCases[size.rawValue])", short[size.rawValue],
        size == .large ? "default" : "\(size)",
      ].map(Spelling.folded).contains(word)
    }
    guard let match else {
      let hint = Spelling.hint(
        for: text, in: Self.allCases.map { "\($0)" },
        otherwise: "Use xSmall to xxxLarge, accessibility1 to accessibility5, or all.")
      throw ProofsheetError("'\(text)' is not a type size. \(hint)")
    }
    self = match
  }
}
