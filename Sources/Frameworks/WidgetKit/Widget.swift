import SwiftUI

/// - Support: exact
@MainActor @preconcurrency public protocol Widget {
  associatedtype Body: WidgetConfiguration

  @MainActor @preconcurrency var body: Body { get }
}

/// What is needed to draw a widget.
public struct _WidgetContent {
  /// Nil for an entry of another widget's type.
  fileprivate let view: @MainActor (any TimelineEntry) -> AnyView?
  fileprivate var hasMargins = true

  @MainActor fileprivate init<Entry>(_ content: @escaping (Entry) -> some View) {
    view = { entry in (entry as? Entry).map { AnyView(content($0)) } }
  }

  @MainActor func showing(_ entry: (any TimelineEntry)?, as family: WidgetFamily) -> some View {
    let content = Resolver { context, list in
      guard let shown = entry.flatMap(view) else {
        return context.warn("The timeline has no entry of the type that the widget takes, so the widget is empty.")
      }
      shown._resolve(in: context, into: &list)
    }
    return WidgetHost(family: family, hasMargins: hasMargins, needsBackground: true, content: content)
  }
}

/// - Support: exact
@MainActor @preconcurrency public protocol WidgetConfiguration {
  var _content: _WidgetContent { get }
}

private struct ChangedConfiguration: WidgetConfiguration {
  var _content: _WidgetContent
}

/// - Support: exact
public struct StaticConfiguration<Content: View>: WidgetConfiguration {
  public let _content: _WidgetContent

  public init<Provider: TimelineProvider>(
    kind: String, provider: Provider, @ViewBuilder content: @escaping (Provider.Entry) -> Content
  ) {
    _content = _WidgetContent(content)
  }
}

/// - Support: exact
public struct AppIntentConfiguration<Intent, Content: View>: WidgetConfiguration {
  public let _content: _WidgetContent

  public init<Provider: AppIntentTimelineProvider>(
    kind: String, intent: Intent.Type = Intent.self, provider: Provider,
    @ViewBuilder content: @escaping (Provider.Entry) -> Content
  ) where Provider.Intent == Intent {
    _content = _WidgetContent(content)
  }
}

/// - Support: exact
public struct IntentConfiguration<Intent, Content: View>: WidgetConfiguration {
  public let _content: _WidgetContent

  public init<Provider: IntentTimelineProvider>(
    kind: String, intent: Intent.Type, provider: Provider, @ViewBuilder content: @escaping (Provider.Entry) -> Content
  ) {
    _content = _WidgetContent(content)
  }
}

/// - Support: exact
extension WidgetConfiguration {
  public func contentMarginsDisabled() -> some WidgetConfiguration {
    var changed = ChangedConfiguration(_content: _content)
    changed._content.hasMargins = false
    return changed
  }
}

/// These are for the gallery in which a widget is chosen.
/// - Support: inert
extension WidgetConfiguration {
  public func configurationDisplayName(_ words: LocalizedStringKey) -> some WidgetConfiguration { self }
  @_disfavoredOverload public func configurationDisplayName(_ words: some StringProtocol) -> some WidgetConfiguration {
    self
  }
  public func configurationDisplayName(_ words: Text) -> some WidgetConfiguration { self }
  @_disfavoredOverload public func configurationDisplayName(_ words: LocalizedStringResource)
    -> some WidgetConfiguration
  { self }
  public func description(_ words: LocalizedStringKey) -> some WidgetConfiguration { self }
  @_disfavoredOverload public func description(_ words: some StringProtocol) -> some WidgetConfiguration { self }
  public func description(_ words: Text) -> some WidgetConfiguration { self }
  @_disfavoredOverload public func description(_ words: LocalizedStringResource) -> some WidgetConfiguration { self }
  public func supportedFamilies(_ families: [WidgetFamily]) -> some WidgetConfiguration { self }
  public func containerBackgroundRemovable(_ isRemovable: Bool = true) -> some WidgetConfiguration { self }
  public func promptsForUserConfiguration() -> some WidgetConfiguration { self }
  public func disfavoredLocations(_ locations: [WidgetLocation], for families: [WidgetFamily])
    -> some WidgetConfiguration
  { self }
}

/// - Support: inert
public enum WidgetLocation: Sendable {
  case homeScreen, lockScreen, standBy, iPhoneWidgetsOnMac, carPlay
}
