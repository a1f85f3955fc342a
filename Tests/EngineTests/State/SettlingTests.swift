import Proofsheet
import Testing

@MainActor struct SettlingTests {
  @Test func measuredWidthReachesItsLabel() throws {
    struct Gauge: View {
      @State private var width = 0.0
      var body: some View {
        Text("\(Int(width))").frame(maxWidth: .infinity)
          .onGeometryChange(for: Double.self) {
            $0.size.width
          } action: {
            width = $0
          }
          .padding()
      }
    }
    #expect(try layOut(300, 100) { Gauge() }.texts == ["268"])
  }

  @Test func chainOfActionsRunsToItsEndAndSetsTheCellsSize() throws {
    struct Chain: View {
      @State private var step = 0
      var body: some View {
        Box("a", 10, 10 * CGFloat(step)).onAppear { step = 1 }.onChange(of: step) { _, new in
          if new < 5 { step += 1 }
        }
      }
    }
    #expect(try layOut { Chain() }.size.height == 50)
  }

  @Test func bindingWritesItsOwnersState() throws {
    struct Writer: View {
      @Binding var name: String
      var body: some View { Box().onAppear { name = "after" } }
    }
    struct Owner: View {
      @State private var name = "before"
      var body: some View { Text(name).background(Writer(name: $name)) }
    }
    #expect(try layOut { Owner() }.texts == ["after"])
  }

  @Test func candidateThatIsNotChosenDoesNotAppear() throws {
    let log = Log()
    _ = try layOut(50, 50) {
      ViewThatFits {
        Box("wide", 100, 10).onAppear { log.add("wide") }
        Box("narrow", 10, 10).onAppear { log.add("narrow") }
      }
    }
    #expect(log.entries == ["narrow"])
  }

  @Test func stateThatNeverSettlesGetsAWarning() throws {
    struct Restless: View {
      @State private var width = 10.0
      var body: some View {
        Box("a", width, 10).onGeometryChange(for: Double.self) {
          $0.size.width
        } action: {
          width = $0 + 1
        }
      }
    }
    let ending =
      "still changes after 32 passes, so the last one is drawn. Look for an action that changes what it measures, or adds rows as they appear."
    #expect(try messages { Restless() }.map { $0.hasSuffix(ending) } == [true])
  }
}
