import Proofsheet
import Testing

@MainActor struct ModelTests {
  private class Counter: ObservableObject {
    @Published var count = 0
  }

  private final class SpecialCounter: Counter {}

  @Observable fileprivate final class Profile {
    var name = "none"
  }

  private struct Owner: View {
    @StateObject var counter: Counter
    var body: some View { Reader().environmentObject(counter).onAppear { $counter.count.wrappedValue += 1 } }
  }

  private struct Reader: View {
    @EnvironmentObject var counter: Counter
    var body: some View { Text(verbatim: "\(counter.count)") }
  }

  private struct Greeting: View {
    @Environment(Profile.self) var profile: Profile?
    var body: some View { Text(verbatim: profile?.name ?? "missing") }
  }

  private struct Editor: View {
    @Environment(Profile.self) var profile
    var body: some View {
      @Bindable var profile = profile
      Greeting().onAppear { $profile.name.wrappedValue = "Ada" }
    }
  }

  private struct Setting: View {
    @AppStorage("level") var level = 1
    var raises = false
    var body: some View { Text(verbatim: "\(level)").onAppear { if raises { level += 1 } } }
  }

  private struct Focused: View {
    @FocusState var field: Int?
    var body: some View { Text(verbatim: "\(field ?? 0)").focused($field, equals: 2).onAppear { field = 2 } }
  }

  private struct Listener: View {
    @StateObject var counter = Counter()
    @State var seen: [Int] = []
    var body: some View {
      Text(verbatim: "\(seen)").onReceive(counter.$count) { seen.append($0) }.onAppear { counter.count = 5 }
        .onReceive(Timer.publish(every: 2, on: .main, in: .common).autoconnect()) { _ in seen = [] }
    }
  }

  @Test func stateObjectIsMadeOnceForEachCell() throws {
    let log = Log()
    func make() -> Counter {
      log.add("made")
      return Counter()
    }
    let cells = try Proof("test", layout: .sizeThatFits) { Owner(counter: make()) }.cells(
      Matrix(typeSizes: [.small, .large]))
    #expect(cells.map(\.texts) == [["1"], ["1"]])
    #expect(log.entries.count == 2)
  }

  @Test func nearestEnvironmentObjectWinsEvenAsASubclass() throws {
    let near = SpecialCounter()
    near.count = 7
    #expect(try layOut { Reader().environmentObject(near).environmentObject(Counter()) }.texts == ["7"])
  }

  @Test func observableModelIsFoundByItsType() throws {
    let profile = Profile()
    #expect(try layOut { Greeting() }.texts == ["missing"])
    #expect(try layOut { Editor().environment(profile) }.texts == ["Ada"])
    #expect(try layOut { Greeting().environment(Profile?.none).environment(profile) }.texts == ["missing"])
  }

  @Test func modelMadeInThePreviewKeepsItsChanges() throws {
    #expect(try layOut { Editor().environment(Profile()) }.texts == ["Ada"])
  }

  @Test func appStorageIsSharedByKeyAndStartsAfresh() throws {
    #expect(try layOut { TupleView((Setting(raises: true), Setting())) }.texts == ["2", "2"])
    #expect(try layOut { Setting() }.texts == ["1"])
  }

  @Test func focusStateKeepsWhatIsWritten() throws { #expect(try layOut { Focused() }.texts == ["2"]) }

  @Test func onReceiveGetsEachValueOnce() throws { #expect(try layOut { Listener() }.texts == ["[0, 5]"]) }

  @Test func visualEffectSeesTheSizeAndLeavesTheLayout() throws {
    let log = Log()
    let cell = try layOut {
      Box("a", 30, 20).visualEffect { effect, proxy in
        log.add("\(proxy.size.width)")
        return effect.offset(x: 10)
      }
    }
    #expect(log.entries == ["30.0"])
    try cell.expect("a", width: 30, height: 20)
  }
}
