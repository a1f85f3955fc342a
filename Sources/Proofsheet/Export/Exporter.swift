import ProofsheetRender
import SwiftUI
import Synchronization

struct Picture: Sendable {
  /// The file's name without its extension.
  var stem: String
  var title: String
  var description: String
  var drawing: Drawing
  var scale: CGFloat
  /// Goes after the stem in a PNG's name only.
  var densitySuffix = ""
}

/// Runs jobs on all cores while the caller goes on, and keeps their results in order. Only a few wait at a time, so
/// memory does not grow with their number.
final class WorkQueue<Output: Sendable>: Sendable {
  private let places = DispatchSemaphore(value: ProcessInfo.processInfo.activeProcessorCount + 1)
  private let group = DispatchGroup()
  private let results = Mutex<[Result<Output, any Error>?]>([])

  /// Throws if an earlier job has failed. A job that needs much memory runs `alone`.
  func add(alone: Bool = false, _ job: @escaping @Sendable () throws -> Output) throws {
    if alone { group.wait() }
    let index = try results.withLock { results in
      for case .failure(let error)? in results.suffix(64) { throw error }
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

  func finish() throws -> [Output] {
    group.wait()
    return try results.withLock { try $0.compactMap { try $0?.get() } }
  }
}

/// Paints, encodes and writes pictures.
@MainActor final class Exporter {
  private let folder: OutputFolder
  private let formats: [Format]
  private let queue = WorkQueue<OutputFolder.Entry>()
  /// What goes into a PDF, which all previews of a run share.
  private(set) var pages: [Rendering.Page] = []

  init(folder: OutputFolder, formats: [Format]) {
    self.folder = folder
    self.formats = formats.uniqued()
  }

  /// Runs `produce`, which adds pictures, and waits for them even if it fails.
  func export(_ produce: () throws -> Void) throws -> [OutputFolder.Entry] {
    let outcome = Result(catching: produce)
    let entries = try queue.finish()
    try outcome.get()
    return entries
  }

  func add(_ picture: Picture) throws {
    if formats.contains(.pdf) {
      pages.append(Rendering.Page(title: picture.title, drawing: picture.drawing, scale: picture.scale))
    }
    if formats.contains(.png) {
      let (width, height) = try picture.drawing.pixelSize(scale: picture.scale)
      try queue.add(alone: width * height > 12_000_000) { [folder] in
        try folder.write(
          picture.drawing.png(scale: picture.scale), named: picture.stem + picture.densitySuffix + ".png")
      }
    }
    if formats.contains(.svg) {
      try queue.add { [folder] in
        try folder.write(
          picture.drawing.svg(title: picture.title, description: picture.description, scale: picture.scale),
          named: picture.stem + ".svg")
      }
    }
  }
}
