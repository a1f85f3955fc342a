import SwiftUI

/// - Support: exact
public protocol TimelineEntry: SendableMetatype {
  var date: Date { get }
}

/// - Support: inert
public struct TimelineEntryRelevance: Hashable, Codable, Sendable {
  public init(score: Float, duration: TimeInterval = 0) {}
}

/// - Support: inert
public struct TimelineReloadPolicy: Equatable, Sendable {
  public static let atEnd = Self()
  public static let never = Self()
  public static func after(_ date: Date) -> Self { Self() }
}

/// - Support: exact
public struct Timeline<EntryType: TimelineEntry> {
  public let entries: [EntryType]
  public let policy: TimelineReloadPolicy

  public init(entries: [EntryType], policy: TimelineReloadPolicy) {
    self.entries = entries
    self.policy = policy
  }
}

/// - Support: exact
public struct TimelineProviderContext: Sendable {
  public let family: WidgetFamily
  public let displaySize: CGSize
  public let isPreview = false
}

/// - Support: exact
public protocol TimelineProvider {
  associatedtype Entry: TimelineEntry
  typealias Context = TimelineProviderContext

  func placeholder(in context: Context) -> Entry
  @preconcurrency func getTimeline(in context: Context, completion: @escaping @Sendable (Timeline<Entry>) -> Void)
}

/// - Support: exact
public protocol AppIntentTimelineProvider {
  associatedtype Entry: TimelineEntry
  associatedtype Intent
  typealias Context = TimelineProviderContext

  func placeholder(in context: Context) -> Entry
  func timeline(for configuration: Intent, in context: Context) async -> Timeline<Entry>
}

/// - Support: exact
public protocol IntentTimelineProvider {
  associatedtype Entry: TimelineEntry
  typealias Context = TimelineProviderContext

  func placeholder(in context: Context) -> Entry
}

/// - Support: inert
public final class WidgetCenter: Sendable {
  public static let shared = WidgetCenter()

  public func reloadAllTimelines() {}
  public func reloadTimelines(ofKind kind: String) {}
  public func invalidateConfigurationRecommendations() {}
}
