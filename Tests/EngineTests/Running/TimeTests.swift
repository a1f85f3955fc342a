import Foundation
import Testing

@testable import Proofsheet

@MainActor struct TimeTests {
  private actor Post {
    func letter(_ text: String, after delay: Duration) async throws -> String {
      try await Task.sleep(for: delay)
      return text
    }
  }

  @MainActor @Observable final class Feed {
    var title = "empty"

    init() { Task { title = "full" } }
  }

  private final class Loader: ObservableObject {
    @Published var state = "loading"
  }

  /// What the work logs, each entry with the virtual second at which it came.
  private func timeline(
    wait: TimeInterval = 1, _ start: @escaping @MainActor (@escaping @Sendable (String) -> Void) -> Void
  )
    throws -> [String]
  {
    let log = Log()
    _ = try run(wait: wait) {
      Text("a").onAppear {
        let began = Date()
        start { log.add("\($0) \((Date().timeIntervalSince(began) * 1_000).rounded() / 1_000)") }
      }
    }
    return log.entries
  }

  @Test(arguments: [(0.1, [String]()), (0.3, ["Soon"]), (4_000.0, ["Soon", "Late"])])
  func tasksRunForAsLongAsTheWait(wait: TimeInterval, expected: [String]) throws {
    let cell = try run(wait: wait) {
      Stateful([String]()) { letters in
        VStack { ForEach(letters.wrappedValue, id: \.self) { Text($0) } }
          .task {
            if let late = try? await Post().letter("Late", after: .seconds(3_600)) { letters.wrappedValue.append(late) }
          }
          .task {
            if let soon = try? await Post().letter("Soon", after: .milliseconds(300)) {
              letters.wrappedValue.append(soon)
            }
          }
      }
    }
    #expect(cell.texts == expected)
  }

  @Test func everyKindOfWorkRunsInTheOrderOfItsTime() throws {
    let entries = try timeline { log in
      DispatchQueue.main.asyncAfter(deadline: .now() + 0.6) { log("main") }
      _ = Timer.scheduledTimer(withTimeInterval: 0.4, repeats: true) { _ in log("timer") }
      Task.detached {
        try await Task.sleep(nanoseconds: 200_000_000)
        log("detached")
      }
      DispatchQueue.global().async {
        Thread.sleep(forTimeInterval: 0.7)
        DispatchQueue.main.async { log("after sleep") }
      }
      DispatchQueue.main.asyncAfter(wallDeadline: .now() + 0.9) { log("wall") }
      DispatchQueue.main.async { log("first") }
      OperationQueue().addOperation { log("operation") }
    }
    #expect(
      entries == [
        "first 0.0", "operation 0.0", "detached 0.2", "timer 0.4", "main 0.6", "after sleep 0.7", "timer 0.8",
        "wall 0.9",
      ])
  }

  @Test func queuesKeepTheirPromises() throws {
    let entries = try timeline { log in
      let queue = DispatchQueue(label: "store", attributes: .concurrent)
      queue.async(flags: .barrier) { log("write") }
      queue.sync { log("read") }

      let cancelled = DispatchWorkItem { log("cancelled") }
      DispatchQueue.main.async(execute: cancelled)
      cancelled.cancel()

      let group = DispatchGroup()
      group.enter()
      group.notify(queue: .main) { log("notified") }
      queue.asyncAfter(deadline: .now() + 0.5) {
        dispatchPrecondition(condition: .notOnQueue(.main))
        DispatchQueue.main.sync { log("leaving") }
        group.leave()
      }

      let semaphore = DispatchSemaphore(value: 0)
      Task.detached { _ = semaphore.signal() }
      semaphore.wait()
      log("signalled")
    }
    #expect(entries == ["write 0.0", "read 0.0", "signalled 0.0", "leaving 0.5", "notified 0.5"])
  }

  @Test func combinesSchedulersRunInVirtualTime() throws {
    var subscriptions = Set<AnyCancellable>()
    let entries = try timeline { log in
      let typed = PassthroughSubject<String, Never>()
      let main = DispatchQueue.main
      typed.debounce(for: .milliseconds(300), scheduler: main).sink { log("debounced \($0)") }.store(in: &subscriptions)
      typed.throttle(for: 0.25, scheduler: main, latest: true).sink { log("throttled \($0)") }.store(in: &subscriptions)
      Just("x").delay(for: 0.7, scheduler: main).sink { log("delayed \($0)") }.store(in: &subscriptions)
      typed.timeout(0.6, scheduler: main).sink(receiveCompletion: { _ in log("timed out") }, receiveValue: { _ in })
        .store(in: &subscriptions)
      Just("y").receive(on: main).sink { log("dropped \($0)") }.cancel()
      Task {
        for letter in ["a", "b", "c"] {
          typed.send(letter)
          try await Task.sleep(for: .milliseconds(100))
        }
      }
    }
    #expect(entries == ["throttled a 0.0", "throttled c 0.25", "debounced c 0.5", "delayed x 0.7", "timed out 0.8"])
  }

  @Test func aViewsTimerTicksUntilItIsCancelled() throws {
    struct Countdown: View {
      @State private var left = 5
      let timer = Timer.publish(every: 1, on: .main, in: .common).autoconnect()

      var body: some View {
        Text("\(left)").onReceive(timer) { _ in
          left -= 1
          if left == 2 { timer.upstream.connect().cancel() }
        }
      }
    }
    // The parent's body makes the timer again in every pass.
    #expect(try run(wait: 2) { Stateful(0) { _ in Countdown() } }.texts == ["3"])
    #expect(try run(wait: 60) { Stateful(0) { _ in Countdown() } }.texts == ["2"])
  }

  @Test func aTaskIsCancelledWhenItsIdChangesOrItsViewGoes() throws {
    let log = Log()
    _ = try run("tap Next", "tap Next") {
      Stateful(0) { page in
        let number = page.wrappedValue
        Button("Next") { page.wrappedValue += 1 }
        if number < 2 {
          Text("a").onDisappear { log.add("gone") }.task(id: number) {
            log.add("start \(number)")
            do { try await Task.sleep(for: .seconds(100)) } catch { log.add("cancel \(number)") }
          }
        }
      }
    }
    #expect(log.entries == ["start 0", "start 1", "cancel 0", "gone", "cancel 1"])
  }

  @Test func workThatNeverEndsIsLeftPending() throws {
    let cell = try run {
      Stateful("before") { text in
        Text(text.wrappedValue).task {
          let (stream, continuation) = AsyncStream.makeStream(of: Int.self)
          for await _ in stream { continuation.finish() }
          text.wrappedValue = "after"
        }
      }
    }
    #expect(cell.texts == ["before"])
  }

  @Test func workThatSpinsIsStoppedAndNamed() throws {
    let line = #line + 2
    let found = try warnings {
      Text("a").task { while true { await Task.yield() } }
    }
    let message =
      "Work that is started here never rests, so it was stopped after 200000 steps in one second. Look for a loop that does not sleep."
    #expect(found == ["\(#filePath):\(line): warning: \(message)"])
  }

  @Test func aModelThatABodyMakesKeepsWhatItsTaskLoaded() throws {
    struct Child: View {
      @ObservedObject var loader: Loader

      var body: some View {
        Text(loader.state).task {
          try? await Task.sleep(for: .milliseconds(100))
          loader.state = "loaded"
        }
      }
    }
    #expect(try run { Stateful(0) { _ in Child(loader: Loader()) } }.texts == ["loaded"])
  }

  @Test func aParentThatChangesStillHandsOverItsNewModel() throws {
    struct Child: View {
      @ObservedObject var loader: Loader

      var body: some View { Text(loader.state) }
    }
    let loaders = [Loader(), Loader()]
    loaders[1].state = "second"
    let cell = try run {
      Stateful(0) { index in Child(loader: loaders[index.wrappedValue]).task { index.wrappedValue = 1 } }
    }
    #expect(cell.texts == ["second"])
  }

  @Test func aModelThatStartsWorkInEveryPassSettles() throws {
    struct Child: View {
      @State private var feed = Feed()

      var body: some View { Text(feed.title) }
    }
    #expect(try run { Stateful(0) { _ in Child() } }.texts == ["full"])
  }

  @Test func requestsFailAtOnce() throws {
    let address = try #require(URL(string: "https://example.com/feed"))
    var subscription: AnyCancellable?
    let entries = try timeline { log in
      URLSession.shared.dataTask(with: address) { _, _, error in
        log("callback \((error as? URLError)?.code == .notConnectedToInternet)")
      }
      .resume()
      subscription = URLSession.shared.dataTaskPublisher(for: address)
        .sink(receiveCompletion: { log("publisher \($0 != .finished)") }, receiveValue: { _ in })
      Task { log("awaited \((try? await URLSession.shared.data(from: address)) == nil)") }
    }
    subscription?.cancel()
    #expect(entries == ["callback true 0.0", "publisher true 0.0", "awaited true 0.0"])
  }

  @Test func aLocalFileStandsForARemoteImage() throws {
    let file = URL.temporaryDirectory.appending(path: "\(UUID()).png")
    defer { try? FileManager.default.removeItem(at: file) }
    try layOut(30, 20) { Color.red }.png().write(to: file)
    var matrix = Matrix.single
    matrix.remoteFiles = ["https://example.com/a?size=*": file.path]
    let cell = try layOut(matrix) {
      AsyncImage(url: URL(string: "https://example.com/a?size=2"), scale: 2).named("image")
    }
    try cell.expect("image", width: 30, height: 20)
    let other = try messages(matrix) { AsyncImage(url: URL(string: "https://example.com/absize=2")) }
    #expect(other == ["A remote image is not loaded, so a placeholder is drawn."])
  }

  @Test func viewsThatShowTheClockFollowIt() throws {
    let cell = try run(wait: 90) {
      Text(Date.now + 300, style: .timer)
      TimelineView(.everyMinute) { Text($0.date, format: .iso8601.time(includingFractionalSeconds: false)) }
    }
    #expect(cell.texts == ["3:30", "09:42:00"])
  }
}
