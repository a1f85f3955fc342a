/// - Support: approximate
public enum ControlSize: Hashable, CaseIterable, Sendable {
  case mini, small, regular, large, extraLarge
}

/// What controls inherit.
struct ControlSettings: EnvironmentGroup {
  var size = ControlSize.regular
  var hidesLabels = false
}

extension EnvironmentValues {
  public var controlSize: ControlSize {
    get { self[ControlSettings.self].size }
    set { self[ControlSettings.self].size = newValue }
  }

  var hidesControlLabels: Bool { self[ControlSettings.self].hidesLabels }

  /// Whether a control here is in a list's row, where many have another form.
  var isControlInList: Bool { self[ListRowContext.self].isInList }
}

/// - Support: approximate
extension View {
  public func controlSize(_ size: ControlSize) -> some View { changingEnvironment { $0.controlSize = size } }
  public func labelsHidden() -> some View { labelsVisibility(.hidden) }

  public func labelsVisibility(_ visibility: Visibility) -> some View {
    changingEnvironment { $0[ControlSettings.self].hidesLabels = visibility == .hidden }
  }
}
