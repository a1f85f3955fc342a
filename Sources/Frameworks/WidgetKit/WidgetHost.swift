import SwiftUI

/// A widget's view at its family's size, on a piece of wallpaper.
struct WidgetHost<Content: View>: View {
  private static var margin: CGFloat { 16 }
  private static var wallpaperWidth: CGFloat { 12 }
  private static var homeWallpaper: Color { Color(light: 0xD9DEE8, dark: 0x2B303B) }
  private static var lockWallpaper: Color { Color(light: 0x3D4A63, dark: 0x222938) }

  let family: WidgetFamily
  var hasMargins = true
  /// A `#Preview` is of an app for iOS 17 or later, where a widget must declare its background.
  var needsBackground = false
  let content: Content

  var body: some View {
    readingEnvironment { environment in
      let size = WidgetSizes(in: environment)[family]
      if family.isAccessory { accessory(of: size) } else { tile(of: size, on: environment.systemVersion) }
    }
    .padding(Self.wallpaperWidth)
    .background(family.isAccessory ? Self.lockWallpaper : Self.homeWallpaper)
  }

  private func hosted(margins: EdgeInsets, background: WidgetHosting.Background) -> some View {
    VStack { content }.changingEnvironment { environment in
      let mode: WidgetRenderingMode = family.isAccessory ? .vibrant : .fullColor
      environment[WidgetSettings.self] = WidgetSettings(family: family, renderingMode: mode, margins: margins)
      environment[WidgetHosting.self].background = background
    }
  }

  /// The corners are measured on iOS.
  private func tile(of size: CGSize, on system: SystemVersion) -> some View {
    let radius: CGFloat = system == .iOS26 ? 28 : 21.6
    let margins = EdgeInsets(Self.margin)
    let inset = hasMargins ? Self.margin : 0
    let declared = WidgetHosting.Background()
    return hosted(margins: margins, background: declared)
      .containerShape(RoundedRectangle(cornerRadius: radius - inset))
      .padding(inset)
      .frame(width: size.width, height: size.height)
      .background { background(declared) }
      .background(.background)
      .clipShape(RoundedRectangle(cornerRadius: radius))
  }

  /// It is built only once it is placed, since the content may declare it inside a geometry reader.
  private func background(_ declared: WidgetHosting.Background) -> some View {
    Resolver(node: { host in
      DeferredNode(alignment: .center, reading: .linear) { _ in
        guard let (view, alignment, context) = declared.content else {
          if needsBackground {
            host.warn("The widget has no 'containerBackground(for: .widget)', so iOS shows a notice in its place.")
          }
          return []
        }
        let layers = ZStack { view }.containerShape(Rectangle())
        let filled = layers.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
        return context.entering(.layer(depth: 0)).inside(axis: nil).nodes(of: filled)
      }
    })
  }

  /// The Lock Screen shows no colours and no background.
  private func accessory(of size: CGSize) -> some View {
    let isInline = family == .accessoryInline
    return hosted(margins: EdgeInsets(), background: WidgetHosting.Background())
      .lineLimit(isInline ? 1 : nil)
      .tint(.white)
      .frame(width: size.width, height: size.height)
      .environment(\.colorScheme, .dark)
      .grayscale(1)
      .clipped()
  }
}

/// - Support: approximate
public struct AccessoryWidgetBackground: View {
  private static let color = Color.white.opacity(0.18)

  @Environment(\.widgetFamily) private var family

  public init() {}

  public var body: some View {
    if family == .accessoryCircular { Circle().fill(Self.color) } else { Self.color }
  }
}

/// - Support: approximate
public struct WidgetPreviewContext {
  fileprivate let family: WidgetFamily

  public init(family: WidgetFamily) { self.family = family }
}

/// - Support: approximate
extension View {
  public func previewContext(_ context: WidgetPreviewContext) -> some View {
    WidgetHost(family: context.family, content: self).previewLayout(.sizeThatFits)
  }
}

/// - Support: inert
public enum WidgetAccentedRenderingMode: Sendable {
  case accented, accentedDesaturated, desaturated, fullColor
}

/// A Home Screen is drawn in full colour, and not tinted.
/// - Support: inert
extension View {
  public func widgetAccentable(_ isAccentable: Bool = true) -> some View { self }
  public func widgetAccentedRenderingMode(_ mode: WidgetAccentedRenderingMode?) -> some View { self }
  public func widgetURL(_ url: URL?) -> some View { self }
  public func widgetLabel(_ label: LocalizedStringKey) -> some View { self }
  public func widgetLabel(@ViewBuilder label: () -> some View) -> some View { self }
  public func widgetCurvesContent(_ curves: Bool = true) -> some View { self }
}
