import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// `map` on all cores. Of several errors, the first element's is thrown.
  func concurrentMap<Output: Sendable>(_ transform: @Sendable (Element) throws -> Output) throws -> [Output] {
    let results = Mutex([Result<Output, any Error>?](repeating: nil, count: count))
    DispatchQueue.concurrentPerform(iterations: count) { index in
      let result = Result { try transform(self[index]) }
      results.withLock { $0[index] = result }
    }
    return try results.withLock { try $0.compactMap { try $0?.get() } }
  }
}
