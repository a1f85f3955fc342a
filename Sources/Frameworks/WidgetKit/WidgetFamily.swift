@_exported import SwiftUI

/// - Support: approximate
public enum WidgetFamily: Int, Sendable, CustomStringConvertible {
  case systemSmall, systemMedium, systemLarge, systemExtraLarge
  case accessoryCircular = 6
  case accessoryRectangular, accessoryInline

  public var description: String {
    switch self {
    case .systemSmall: "systemSmall"
    case .systemMedium: "systemMedium"
    case .systemLarge: "systemLarge"
    case .systemExtraLarge: "systemExtraLarge"
    case .accessoryCircular: "accessoryCircular"
    case .accessoryRectangular: "accessoryRectangular"
    case .accessoryInline: "accessoryInline"
    }
  }

  /// Whether it is for the Lock Screen.
  var isAccessory: Bool { rawValue >= Self.accessoryCircular.rawValue }
}

/// - Support: approximate
public struct WidgetRenderingMode: Equatable, Sendable {
  private let name: String

  public static let fullColor = Self(name: "fullColor")
  public static let accented = Self(name: "accented")
  public static let vibrant = Self(name: "vibrant")
}

struct WidgetSettings: EnvironmentGroup {
  var family = WidgetFamily.systemMedium
  var renderingMode = WidgetRenderingMode.fullColor
  var margins = EdgeInsets()
}

extension EnvironmentValues {
  public var widgetFamily: WidgetFamily { self[WidgetSettings.self].family }
  public var widgetContentMargins: EdgeInsets { self[WidgetSettings.self].margins }
  public var showsWidgetContainerBackground: Bool { !widgetFamily.isAccessory }
  public var showsWidgetLabel: Bool { false }

  public var widgetRenderingMode: WidgetRenderingMode {
    get { self[WidgetSettings.self].renderingMode }
    set { self[WidgetSettings.self].renderingMode = newValue }
  }
}
