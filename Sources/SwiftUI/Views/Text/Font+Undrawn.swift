// Variations of a font that compile and warn, but are not drawn.

extension Font {
  public enum Width: Hashable, Sendable {
    case compressed, condensed, standard, expanded

    fileprivate func warnUnlessStandard() {
      if self != .standard { RunningApp.current.warn("Font widths are not drawn, so the text has the standard width.") }
    }
  }

  public func width(_ width: Width) -> Font {
    width.warnUnlessStandard()
    return self
  }

  public func smallCaps() -> Font {
    RunningApp.current.warn("Small capitals are not drawn, so the text has its own case.")
    return self
  }

  public func lowercaseSmallCaps() -> Font { smallCaps() }
  public func uppercaseSmallCaps() -> Font { smallCaps() }
}

extension Text {
  public func fontWidth(_ width: Font.Width?) -> Text {
    width?.warnUnlessStandard()
    return self
  }
}

/// - Support: inert
extension View {
  public func fontWidth(_ width: Font.Width?) -> some View {
    width?.warnUnlessStandard()
    return self
  }
}
