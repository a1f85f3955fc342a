import SwiftUI

/// - Support: approximate
@freestanding(declaration)
public macro Preview<Shown: Widget>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Shown,
  @PreviewTimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
) = #externalMacro(module: "ProofsheetMacros", type: "PreviewMacro")

/// - Support: approximate
@freestanding(declaration)
public macro Preview<Shown: Widget, Provider: TimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Shown,
  timelineProvider: @escaping @MainActor () -> Provider
) = #externalMacro(module: "ProofsheetMacros", type: "PreviewMacro")

/// - Support: approximate
@freestanding(declaration)
public macro Preview<Shown: Widget, Provider: AppIntentTimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, using intent: Provider.Intent,
  widget: @escaping @MainActor () -> Shown, timelineProvider: @escaping @MainActor () -> Provider
) = #externalMacro(module: "ProofsheetMacros", type: "PreviewMacro")

/// - Support: exact
@resultBuilder public struct PreviewTimelineBuilder {
  public static func buildExpression(_ entry: some TimelineEntry) -> [any TimelineEntry] { [entry] }
  public static func buildBlock(_ parts: [any TimelineEntry]...) -> [any TimelineEntry] { buildArray(parts) }
  public static func buildArray(_ parts: [[any TimelineEntry]]) -> [any TimelineEntry] { Array(parts.joined()) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// What the command rewrites a widget's `#Preview` to. Each entry gets its own cells.
@MainActor public func _Preview(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> some Widget,
  @PreviewTimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
) {
  let entries = timeline()
  var declaration = PreviewDeclaration(name: name, traits: [.sizeThatFitsLayout]) {
    let content = widget().body._content
    return readingEnvironment {
      content.showing(entries.dropFirst($0[DeviceSettings.self].timelineEntry).first, as: family)
    }
  }
  declaration.timelineLength = max(1, entries.count)
  RunningApp.current.declare(declaration)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A provider's timeline is known only once it runs, so its first entry is drawn.
@MainActor public func _Preview(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> some Widget,
  timelineProvider: @escaping @MainActor () -> some TimelineProvider
) {
  declare(name, as: family, widget: widget) { context, deliver in
    timelineProvider().getTimeline(in: context) { timeline in
      nonisolated(unsafe) let first = timeline.entries.first
      Task { @MainActor in deliver(first) }
    }
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor public func _Preview<Provider: AppIntentTimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, using intent: Provider.Intent,
  widget: @escaping @MainActor () -> some Widget, timelineProvider: @escaping @MainActor () -> Provider
) {
  declare(name, as: family, widget: widget) { context, deliver in
    nonisolated(unsafe) let (provider, intent) = (timelineProvider(), intent)
    Task { @MainActor in
      nonisolated(unsafe) let timeline = await provider.timeline(for: intent, in: context)
      deliver(timeline.entries.first)
    }
  }
}

private typealias EntryRequest =
  @MainActor (TimelineProviderContext, @escaping @MainActor ((any TimelineEntry)?) -> Void) -> Void

@MainActor private func declare(
  _ name: String?, as family: WidgetFamily, widget: @escaping @MainActor () -> some Widget,
  request: @escaping EntryRequest
) {
  let declaration = PreviewDeclaration(name: name, traits: [.sizeThatFitsLayout]) {
    ProvidedWidget(content: widget().body._content, family: family, request: request)
  }
  RunningApp.current.declare(declaration)
}

private struct ProvidedWidget: View {
  let content: _WidgetContent
  let family: WidgetFamily
  let request: EntryRequest
  @State private var entry: (any TimelineEntry)?

  var body: some View {
    readingEnvironment { environment in
      let size = WidgetSizes(in: environment)[family]
      ZStack {
        if let entry { content.showing(entry, as: family) } else { WidgetHost(family: family, content: ProgressView()) }
      }
      .onAppear { request(TimelineProviderContext(family: family, displaySize: size)) { entry = $0 } }
    }
  }
}
