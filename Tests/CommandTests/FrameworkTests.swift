import Foundation
import Testing

struct FrameworkTests {
  private func texts(_ source: String) async throws -> [[String]] {
    let outcome = try await Workspace(project: ["Card.swift": source])
      .run("layout Card.swift --json --strict --devices iphone-16 --type-sizes large")
    #expect(outcome.status == 0, "\(outcome.log)")
    return try outcome.cells().map(\.texts)
  }

  @Test func aWidgetHasACellForEachEntry() async throws {
    let source = """
      import AppIntents
      import SwiftUI
      import WidgetKit
      struct Choice: WidgetConfigurationIntent {
        @Parameter(title: "Tide", default: "Low") var tide: String
      }
      struct Entry: TimelineEntry {
        var date = Date()
        var choice = Choice()
      }
      struct Source: AppIntentTimelineProvider {
        func placeholder(in context: Context) -> Entry { Entry() }
        func timeline(for choice: Choice, in context: Context) async -> Timeline<Entry> {
          Timeline(entries: [Entry(choice: choice)], policy: .never)
        }
      }
      extension Choice {
        static var high: Choice {
          let choice = Choice()
          choice.tide = "High"
          return choice
        }
      }
      @main struct Tides: Widget {
        var body: some WidgetConfiguration {
          AppIntentConfiguration(kind: "tides", provider: Source()) { entry in
            Button(entry.choice.tide, intent: Choice()).containerBackground(.teal, for: .widget)
          }
        }
      }
      #Preview("Listed", as: .systemSmall) { Tides() } timeline: {
        Entry()
        Entry(choice: .high)
      }
      #Preview("Provided", as: .systemSmall, using: Choice.high) { Tides() } timelineProvider: { Source() }
      """
    #expect(try await texts(source) == [["Low"], ["High"], ["High"]])
  }

  @Test func aQueryFindsWhatWasInsertedFilteredAndSorted() async throws {
    let source = """
      import SwiftData
      import SwiftUI
      @Model final class Bed {
        @Relationship(deleteRule: .cascade, inverse: \\Herb.bed) var herbs: [Herb] = []
        init() {}
      }
      @Model final class Herb {
        #Unique<Herb>([\\.name])
        @Attribute(.unique) var name: String
        var bed: Bed?
        init(_ name: String, in bed: Bed? = nil) { self.name = name; self.bed = bed }
      }
      struct Garden: View {
        @Query(filter: #Predicate<Herb> { $0.name != "Weed" }, sort: \\Herb.name) var herbs: [Herb]
        @Query var beds: [Bed]
        @Environment(\\.modelContext) var context
        var body: some View {
          VStack {
            ForEach(herbs) { Text($0.name) }
            ForEach(beds) { Text("\\($0.herbs.count) in bed") }
          }
          .task { context.insert(Herb("Row 10")) }
        }
      }
      #Preview {
        let container = try! ModelContainer(for: Herb.self, configurations: .init(isStoredInMemoryOnly: true))
        let bed = Bed()
        for herb in [Herb("Row 9", in: bed), Herb("Weed", in: bed), Herb("basil")] { container.mainContext.insert(herb) }
        return Garden().modelContainer(container)
      }
      #Preview("Empty") { Garden().modelContainer(for: Herb.self, inMemory: true) }
      struct Shed: View {
        var body: some View { Garden().modelContainer(try! ModelContainer(for: Herb.self)) }
      }
      #Preview("Made in a body") { Shed() }
      """
    #expect(try await texts(source) == [["basil", "Row 9", "Row 10", "2 in bed"], ["Row 10"], ["Row 10"]])
  }

  @Test func whatAChartLacksCostsOnlyThatPart() async throws {
    let source = """
      import Charts
      import SwiftUI
      #Preview {
        Chart {
          BarMark(x: .value("Day", "Mon"), y: .value("Laps", 4))
          SurfacePlot()
        }
      }
      """
    let outcome = try await Workspace(project: ["Card.swift": source])
      .run("layout Card.swift --json --devices iphone-16 --type-sizes large")
    #expect(try outcome.cells().first?.texts.contains("Mon") == true)
    #expect(
      outcome.log.contains("Card.swift:6: warning: 'SurfacePlot' is not available here, so the code is left out."))
  }
}
