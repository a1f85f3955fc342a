import Foundation
import Synchronization

/// Runs jobs on all cores while the caller goes on, and keeps their results in order. Only a few wait at a time, so
/// memory does not grow with their number.
package final class WorkQueue<Output: Sendable>: Sendable {
  /// How far back `add` looks for a failure, which keeps its cost constant. `finish` finds any that it misses.
  private static var recentJobs: Int { 64 }

  private let places = DispatchSemaphore(value: ProcessInfo.processInfo.activeProcessorCount + 1)
  private let group = DispatchGroup()
  private let results = Mutex<[Result<Output, any Error>?]>([])

  package init() {}

  /// Throws if an earlier job has failed. A job that needs much memory runs `alone`.
  package func add(alone: Bool = false, _ job: @escaping @Sendable () throws -> Output) throws {
    if alone { group.wait() }
    let index = try results.withLock { results in
      for case .failure(let error)? in results.suffix(Self.recentJobs) { throw error }
      results.append(nil)
      return results.count - 1
    }
    places.wait()
    DispatchQueue.global().async(group: group) {
      let result = Result(catching: job)
      self.results.withLock { $0[index] = result }
      self.places.signal()
    }
  }

  package func finish() throws -> [Output] {
    group.wait()
    return try results.withLock { try $0.compactMap { try $0?.get() } }
  }
}
