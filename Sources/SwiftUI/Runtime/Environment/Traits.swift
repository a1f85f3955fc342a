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

/// The appearance that a view asks of its whole window. The outermost request wins, and then the first.
enum PreferredScheme: TraitKey {
  typealias Value = ColorScheme
}

/// - Support: exact
extension View {
  public func colorScheme(_ scheme: ColorScheme) -> some View { changingEnvironment { $0.colorScheme = scheme } }

  public func preferredColorScheme(_ scheme: ColorScheme?) -> some View {
    wrapping { node, _ in TraitNode(PreferredScheme.self, scheme, child: node) }
  }

  public func disabled(_ isDisabled: Bool) -> some View {
    changingEnvironment { $0.isEnabled = $0.isEnabled && !isDisabled }
  }
}
