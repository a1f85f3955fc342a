public enum _PickerKind: Sendable {
  case automatic, menu, segmented, wheel, inline, navigationLink
}

struct PickerSettings: EnvironmentGroup {
  var kind = _PickerKind.automatic
}

public protocol PickerStyle {
  var _kind: _PickerKind { get }
}

public struct DefaultPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .automatic }
}

extension PickerStyle where Self == DefaultPickerStyle { public static var automatic: Self { Self() } }

public struct MenuPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .menu }
}

extension PickerStyle where Self == MenuPickerStyle { public static var menu: Self { Self() } }

public struct SegmentedPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .segmented }
}

extension PickerStyle where Self == SegmentedPickerStyle { public static var segmented: Self { Self() } }

public struct PalettePickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .segmented }
}

extension PickerStyle where Self == PalettePickerStyle { public static var palette: Self { Self() } }

public struct WheelPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .wheel }
}

extension PickerStyle where Self == WheelPickerStyle { public static var wheel: Self { Self() } }

public struct InlinePickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .inline }
}

extension PickerStyle where Self == InlinePickerStyle { public static var inline: Self { Self() } }

public struct NavigationLinkPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .navigationLink }
}

extension PickerStyle where Self == NavigationLinkPickerStyle { public static var navigationLink: Self { Self() } }

extension View {
  public func pickerStyle(_ style: some PickerStyle) -> some View {
    changingEnvironment { $0[PickerSettings.self].kind = style._kind }
  }
}
