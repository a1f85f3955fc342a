/// What views ask of the things that the system draws over them.
package enum SystemOverlay {
  package enum HidesStatusBar: TraitKey { package typealias Value = Bool }
  package enum HidesHomeIndicator: TraitKey { package typealias Value = Bool }
}

/// These show in a device's outline. The safe area stays as it is.
/// - Support: approximate
extension View {
  public func statusBarHidden(_ isHidden: Bool = true) -> some View {
    trait(SystemOverlay.HidesStatusBar.self, isHidden)
  }

  public func statusBar(hidden: Bool) -> some View { statusBarHidden(hidden) }

  public func persistentSystemOverlays(_ visibility: Visibility) -> some View {
    trait(SystemOverlay.HidesHomeIndicator.self, visibility == .hidden)
  }
}
