import Foundation
import Testing

@testable import Proofsheet

@MainActor struct SamenessTests {
  private static let day = Date(timeIntervalSince1970: 1_700_000_000)

  private func texts(in locale: String, _ make: @escaping @MainActor () -> [String]) throws -> [String] {
    let cell = try layOut(Matrix(typeSizes: [.large], locales: [locale])) {
      ForEach(make(), id: \.self) { Text(verbatim: $0) }
    }
    return cell.texts.map { $0.replacing(/\s/, with: " ") }
  }

  @Test func theClockStartsAtAFixedMomentOrWhereItIsSet() throws {
    var matrix = Matrix.single
    #expect(try layOut(matrix) { Text(Date.now.ISO8601Format()) }.texts == ["2025-06-09T09:41:00Z"])
    matrix.now = Self.day
    #expect(try layOut(matrix) { Text(Date.now.ISO8601Format()) }.texts == ["2023-11-14T22:13:20Z"])
    matrix.now = nil
    let before = Date.now
    #expect(try layOut(matrix) { Text(verbatim: "\(Date.now >= before - 1)") }.texts == ["true"])
  }

  @Test func chanceRepeatsFromCellToCellAndNotWithinOne() throws {
    func draw() -> [String] {
      let ids = [UUID(), UUID()].map(\.uuidString)
      return ids + ["\(Int.random(in: 0..<1_000_000)) \(Array(1...9).shuffled()) \(arc4random_uniform(1_000))"]
    }
    let first = try texts(in: "en", draw)
    #expect(try texts(in: "en", draw) == first)
    #expect(first[0] != first[1])
    #expect(first[0].wholeMatch(of: /.{14}4.{4}[89AB].*/) != nil)
  }

  /// The formats are CLDR's for en_US and de.
  @Test(arguments: [
    ("en", ["en_US", "$12.50", "November 14, 2023", "11/14/23", "1", "en-US"]),
    ("de-DE", ["de-DE", "12,50 €", "14. November 2023", "14.11.23", "2", "de-DE "]),
  ])
  func foundationFollowsTheCell(locale: String, expected: [String]) throws {
    let found = try texts(in: locale) {
      let price = NumberFormatter()
      price.numberStyle = .currency
      let short = DateFormatter()
      short.dateStyle = .short
      return [
        Locale.current.identifier, price.string(from: 12.5) ?? "", Self.day.formatted(date: .long, time: .omitted),
        short.string(from: Self.day), "\(Calendar.current.firstWeekday)",
        Locale.preferredLanguages[0] + (locale == "en" ? "" : " "),
      ]
    }
    #expect(found == expected)
  }

  /// 22:13 in UTC is 7:13 on the next day in Tokyo.
  @Test func dateViewsFollowTheEnvironmentsTimeZone() throws {
    let tokyo = try #require(TimeZone(identifier: "Asia/Tokyo"))
    let cell = try layOut {
      VStack {
        Text(Self.day, style: .time)
        Text(Self.day, format: .dateTime.day())
        DatePicker("", selection: .constant(Self.day), displayedComponents: .date).labelsHidden()
      }
      .environment(\.timeZone, tokyo)
    }
    #expect(cell.texts.map { $0.replacing(/\s/, with: " ") } == ["7:13 AM", "15", "Nov 15, 2023"])
  }

  @Test func theRestOfTheProcessIsLeftAlone() async throws {
    let locale = Locale.current
    let before = Date.now
    _ = try texts(in: "de") { [UUID().uuidString] }
    #expect(Locale.current == locale)
    #expect(Date.now >= before)
    #expect(UUID() != UUID())
    let start = ContinuousClock.now
    try await Task.detached { try await Task.sleep(for: .milliseconds(5)) }.value
    #expect(ContinuousClock.now - start >= .milliseconds(5))
  }

  @Test func aPreviewModifiersContextIsMadeFirst() throws {
    struct Stocked: PreviewModifier {
      static func makeSharedContext() async throws -> String {
        try await Task.sleep(for: .seconds(30))
        return "Honey"
      }

      func body(content: Content, context: String) -> some View {
        VStack {
          content
          Text(context)
        }
      }
    }
    let cell = try layOut(Proof("test", traits: .modifier(Stocked()), .landscapeLeft) { Text("Shelf") }, .single)
    #expect(cell.texts == ["Shelf", "Honey"])
    #expect(cell.size == CGSize(width: 874, height: 402))
  }
}
