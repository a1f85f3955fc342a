import Proofsheet
import Testing

@MainActor struct PreferenceTests {
  private enum Names: PreferenceKey {
    static let defaultValue = ""
    static func reduce(value: inout String, nextValue: () -> String) { value += nextValue() }
  }

  private enum Spot: PreferenceKey {
    static var defaultValue: Anchor<CGRect>? { nil }
    static func reduce(value: inout Value, nextValue: () -> Value) { value = value ?? nextValue() }
  }

  private struct Reader<Content: View>: View {
    @State private var names = "unread"
    @ViewBuilder let content: Content
    var body: some View { VStack { content }.onPreferenceChange(Names.self) { names = $0 }.overlay(Text(names)) }
  }

  private func say(_ name: String) -> some View { Box().preference(key: Names.self, value: name) }

  @Test func siblingsAreReducedInOrder() throws {
    #expect(try layOut { Reader { TupleView((say("a"), Box(), HStack { say("b") }, say("c"))) } }.texts == ["abc"])
  }

  @Test func outerValueReplacesAndATransformEdits() throws {
    #expect(try layOut { Reader { say("a").preference(key: Names.self, value: "b") } }.texts == ["b"])
    #expect(try layOut { Reader { say("a").transformPreference(Names.self) { $0 += "!" } } }.texts == ["a!"])
  }

  @Test func valueComesOutOfAGeometryReader() throws {
    let cell = try layOut { Reader { Box("a", 70, 10).background(GeometryReader { say("\(Int($0.size.width))") }) } }
    #expect(cell.texts == ["70"])
  }

  @Test func anchorResolvesInTheReadersCoordinates() throws {
    let cell = try layOut(200, 100) {
      Box("a", 30, 20).anchorPreference(key: Spot.self, value: .bounds) { $0 }.padding(.leading, 40)
        .overlayPreferenceValue(Spot.self) { anchor in
          GeometryReader { proxy in Text(verbatim: anchor.map { "\(proxy[$0].minX) \(proxy[$0].width)" } ?? "none") }
        }
    }
    #expect(cell.texts == ["40.0 30.0"])
  }
}
