/// The device's settings that change less often than its traits.
package struct DeviceSettings: EnvironmentGroup {
  /// An iPhone 17's, for a view that is laid out on no device.
  private static let defaultScreen = CGSize(width: 402, height: 874)
  private static let english = Locale(identifier: "en_US")

  package var locale = english
  package var language = "en"
  /// Lengthens every localisable string.
  package var isPseudoLocalized = false
  package var reducesMotion = false
  /// The index of the entry that a widget shows.
  package var timelineEntry = 0
  package var isPad = false
  package var screenSize = defaultScreen
  /// In Split View, this is narrower than the screen.
  package var windowSize = defaultScreen
  /// The size of the cell's safe area.
  package var containerSize = defaultScreen

  package init() {}
}

extension EnvironmentValues {
  public var locale: Locale {
    get { self[DeviceSettings.self].locale }
    set {
      var settings = self[DeviceSettings.self]
      settings.locale = newValue
      settings.language = newValue.identifier.replacingOccurrences(of: "_", with: "-")
      self[DeviceSettings.self] = settings
    }
  }

  public var accessibilityReduceMotion: Bool { self[DeviceSettings.self].reducesMotion }
  public var pixelLength: CGFloat { 1 / displayScale }
}
