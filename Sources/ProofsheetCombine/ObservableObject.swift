import Foundation

/// A model that announces its changes.
/// - Support: approximate
public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never

  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher { .of(self) }
}

extension ObservableObject {
  func announceChange() { (objectWillChange as? ObservableObjectPublisher)?.send() }
}

/// - Support: approximate
public final class ObservableObjectPublisher: _DerivedPublisher {
  public typealias Output = Void
  public typealias Failure = Never

  private static let lock = NSLock()
  /// An extension cannot add storage to a model, so its publisher is kept here.
  nonisolated(unsafe) private static var known: [ObjectIdentifier: ObservableObjectPublisher] = [:]
  /// When this many are known, those of dead models are dropped. It doubles, so the cost for each model is constant.
  nonisolated(unsafe) private static var sweepCount = leastSweepCount
  private static let leastSweepCount = 64

  private let subject = PassthroughSubject<Void, Never>()
  private weak var owner: AnyObject?

  public init() {}
  public func send() { subject.send() }
  public var _source: AnyPublisher<Void, Never> { AnyPublisher(subject) }

  fileprivate static func of(_ owner: AnyObject) -> ObservableObjectPublisher {
    lock.withLock {
      // A new model may have the address of a dead one.
      if let publisher = known[ObjectIdentifier(owner)], publisher.owner === owner { return publisher }
      if known.count >= sweepCount {
        known = known.filter { $0.value.owner != nil }
        sweepCount = leastSweepCount + 2 * known.count
      }
      let publisher = ObservableObjectPublisher()
      publisher.owner = owner
      known[ObjectIdentifier(owner)] = publisher
      return publisher
    }
  }
}
