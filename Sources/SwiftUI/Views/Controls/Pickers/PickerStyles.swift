public enum _PickerKind: Sendable {
  case automatic, menu, segmented, wheel, inline, navigationLink
}

struct PickerSettings: EnvironmentGroup {
  var kind = _PickerKind.automatic
}

/// - Support: approximate
public protocol PickerStyle {
  var _kind: _PickerKind { get }
}

/// - Support: approximate
public struct DefaultPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .automatic }
}

extension PickerStyle where Self == DefaultPickerStyle { public static var automatic: Self { Self() } }

/// - Support: approximate
public struct MenuPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .menu }
}

extension PickerStyle where Self == MenuPickerStyle { public static var menu: Self { Self() } }

/// - Support: approximate
public struct SegmentedPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .segmented }
}

extension PickerStyle where Self == SegmentedPickerStyle { public static var segmented: Self { Self() } }

/// - Support: approximate
public struct PalettePickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .segmented }
}

extension PickerStyle where Self == PalettePickerStyle { public static var palette: Self { Self() } }

/// - Support: approximate
public struct WheelPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .wheel }
}

extension PickerStyle where Self == WheelPickerStyle { public static var wheel: Self { Self() } }

/// - Support: approximate
public struct InlinePickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .inline }
}

extension PickerStyle where Self == InlinePickerStyle { public static var inline: Self { Self() } }

/// - Support: approximate
public struct NavigationLinkPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .navigationLink }
}

extension PickerStyle where Self == NavigationLinkPickerStyle { public static var navigationLink: Self { Self() } }

/// - Support: approximate
extension View {
  public func pickerStyle(_ style: some PickerStyle) -> some View {
    changingEnvironment { $0[PickerSettings.self].kind = style._kind }
  }
}
