/// - Support: exact
public enum ScenePhase: Comparable, Hashable, Sendable {
  case background, inactive, active
}

/// - Support: exact
public enum ColorSchemeContrast: Hashable, CaseIterable, Sendable {
  case standard, increased
}

private struct SystemValues: EnvironmentGroup {
  var scenePhase = ScenePhase.active
  var calendar: Calendar?
  var timeZone: TimeZone?
  var isLuminanceReduced = false
  var isScrollEnabled = true
  var accessibilityEnabled = false
  var autocorrectionDisabled = false
}

extension EnvironmentValues {
  public var scenePhase: ScenePhase {
    get { self[SystemValues.self].scenePhase }
    set { self[SystemValues.self].scenePhase = newValue }
  }
  public var isLuminanceReduced: Bool {
    get { self[SystemValues.self].isLuminanceReduced }
    set { self[SystemValues.self].isLuminanceReduced = newValue }
  }
  public var isScrollEnabled: Bool {
    get { self[SystemValues.self].isScrollEnabled }
    set { self[SystemValues.self].isScrollEnabled = newValue }
  }
  public var accessibilityEnabled: Bool {
    get { self[SystemValues.self].accessibilityEnabled }
    set { self[SystemValues.self].accessibilityEnabled = newValue }
  }
  public var autocorrectionDisabled: Bool {
    get { self[SystemValues.self].autocorrectionDisabled }
    set { self[SystemValues.self].autocorrectionDisabled = newValue }
  }

  public var timeZone: TimeZone {
    get { self[SystemValues.self].timeZone ?? .current }
    set { self[SystemValues.self].timeZone = newValue }
  }

  public var calendar: Calendar {
    get {
      if let calendar = self[SystemValues.self].calendar { return calendar }
      var calendar = locale.calendar
      calendar.timeZone = timeZone
      return calendar
    }
    set { self[SystemValues.self].calendar = newValue }
  }

  public var isFocused: Bool { false }
  public var isSceneCaptured: Bool { false }
  public var colorSchemeContrast: ColorSchemeContrast { .standard }

  // These are as on a new device.
  public var accessibilityDifferentiateWithoutColor: Bool { false }
  public var accessibilityReduceTransparency: Bool { false }
  public var accessibilityInvertColors: Bool { false }
  public var accessibilityShowButtonShapes: Bool { false }
  public var accessibilityVoiceOverEnabled: Bool { false }
  public var accessibilitySwitchControlEnabled: Bool { false }
  public var accessibilityQuickActionsEnabled: Bool { false }
  public var accessibilityLargeContentViewerEnabled: Bool { false }
  public var accessibilityAssistiveAccessEnabled: Bool { false }
  public var accessibilityDimFlashingLights: Bool { false }
  public var accessibilityPrefersHeadAnchorAlternative: Bool { false }
  public var accessibilityPlayAnimatedImages: Bool { true }
}
