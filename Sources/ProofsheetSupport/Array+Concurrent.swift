import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// `map` on as many threads as there are cores. Of several errors, the first element's is thrown.
  ///
  /// The threads are its own, since they mostly wait for a compiler. Dispatch would run a nested call on one.
  package func concurrentMap<Output: Sendable>(_ transform: @escaping @Sendable (Element) throws -> Output) throws
    -> [Output]
  {
    let results = Mutex([Result<Output, any Error>?](repeating: nil, count: count))
    let taken = Atomic(0)
    @Sendable func work() {
      while case let index = taken.add(1, ordering: .relaxed).oldValue, index < count {
        let result = Result { try transform(self[index]) }
        results.withLock { $0[index] = result }
      }
    }
    let helpers = DispatchGroup()
    for _ in prefix(ProcessInfo.processInfo.activeProcessorCount).dropFirst() {
      helpers.enter()
      Thread.detachNewThread {
        work()
        helpers.leave()
      }
    }
    work()
    helpers.wait()
    return try results.withLock { try $0.compactMap { try $0?.get() } }
  }
}
