import Proofsheet
import Testing

struct PublisherTests {
  private struct Broken: Error {}

  private final class Model: ObservableObject {
    @Published var name = ""
    @Published var isValid = false

    init() { $name.map { !$0.isEmpty }.assign(to: &$isValid) }
  }

  /// The values that arrive at once or during `action`.
  private func values<Value>(_ publisher: some Publisher<Value, Never>, during action: () -> Void = {}) -> [Value] {
    var found: [Value] = []
    withExtendedLifetime(publisher.sink { found.append($0) }, action)
    return found
  }

  @Test func operatorsChain() {
    #expect(values([1, 1, 2, 3, 4].publisher.removeDuplicates().dropFirst().filter { $0 != 3 }.scan(0, +)) == [2, 6])
    #expect(values([1, 2, 3].publisher.prefix(2).flatMap { Just($0 * 2) }.collect()) == [[2, 4]])
  }

  @Test func nilIsAValue() { #expect(values([1, 2].publisher.map { $0 == 1 ? nil : $0 }) == [nil, 2]) }

  @Test func failureEndsTheStream() {
    let checked = [1, 2, 3].publisher.tryMap { if $0 == 2 { throw Broken() } else { $0 } }
    #expect(values(checked.replaceError(with: 0)) == [1, 0])
  }

  @Test func publishedFeedsAnotherProperty() {
    let model = Model()
    #expect(values(model.$isValid) { model.name = "a" } == [false, true])
    #expect(values(model.objectWillChange) { model.name = "b" }.count == 1)
  }

  @Test func releasingASubscriptionCancelsIt() {
    let subject = PassthroughSubject<Int, Never>()
    var found: [Int] = []
    var bag: Set<AnyCancellable> = []
    subject.sink { found.append($0) }.store(in: &bag)
    subject.send(1)
    bag = []
    subject.send(2)
    #expect(found == [1])
  }

  @Test func combineLatestWaitsForBoth() {
    let a = CurrentValueSubject<Int, Never>(1)
    let b = PassthroughSubject<Int, Never>()
    let sums = values(Publishers.CombineLatest(a, b).map(+)) {
      b.send(10)
      a.value = 2
    }
    #expect(sums == [11, 12])
  }

  @Test func futureKeepsItsFirstResult() {
    let future = Future<Int, Never> { promise in
      promise(.success(1))
      promise(.success(2))
    }
    #expect(values(future) + values(future) == [1, 1])
  }

  @Test func notificationsArrive() {
    let center = NotificationCenter()
    let name = Notification.Name("saved")
    #expect(values(center.publisher(for: name)) { center.post(name: name, object: nil) }.count == 1)
  }
}
