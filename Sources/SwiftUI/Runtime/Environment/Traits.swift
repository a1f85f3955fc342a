/// - Support: exact
public enum ColorScheme: Hashable, CaseIterable, Codable, Sendable {
  case light, dark
}

/// - Support: exact
public enum UserInterfaceSizeClass: Hashable, Codable, Sendable {
  case compact, regular
}

/// - Support: exact
public enum LegibilityWeight: Hashable, Sendable {
  case regular, bold
}

/// - Support: exact
public enum Visibility: Hashable, CaseIterable, Sendable {
  case automatic, visible, hidden
}

/// The device's settings that change less often than its traits.
package struct DeviceSettings: EnvironmentGroup {
  private static let english = Locale(identifier: "en_US")

  package var locale = english
  package var language = "en"
  /// Lengthens every localisable string.
  package var isPseudoLocalized = false
  package var reducesMotion = false
  package var screenSize = CGSize(width: 402, height: 874)
  /// The size of the nearest scroll view or of the cell's safe area, as far as it is known before layout.
  package var containerSize = CGSize(width: 402, height: 874)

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

/// - Support: exact
extension View {
  public func colorScheme(_ scheme: ColorScheme) -> some View { changingEnvironment { $0.colorScheme = scheme } }

  public func preferredColorScheme(_ scheme: ColorScheme?) -> some View {
    Resolver { context, list in
      let outer = context.host.preferredScheme
      let start = list.nodes.count
      context.host.preferredScheme = outer ?? scheme
      _resolve(in: context, into: &list)
      // Each of a provider's previews has a window of its own.
      if let wanted = context.selectedPreview, !(start..<list.nodes.count).contains(wanted) {
        context.host.preferredScheme = outer
      }
    }
  }

  public func disabled(_ isDisabled: Bool) -> some View {
    changingEnvironment { $0.isEnabled = $0.isEnabled && !isDisabled }
  }
}
