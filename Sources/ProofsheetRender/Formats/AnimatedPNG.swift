import Foundation
import ProofsheetDrawing

/// Writes a looping APNG frame by frame. It keeps one frame, and stores of the next only the box that changed.
package struct AnimatedPNG {
  /// A frame's delay is a fraction with this denominator, which the usual frame rates divide.
  private static let ticksPerSecond = 600

  private let scale: CGFloat
  private let frameCount: Int
  private let write: (Data) throws -> Void
  private var previous: Bitmap?
  /// The number of the next frame control or frame data chunk; the two kinds share one count.
  private var sequence = 0

  package init(frameCount: Int, scale: CGFloat, write: @escaping (Data) throws -> Void) {
    self.frameCount = frameCount
    self.scale = scale
    self.write = write
  }

  /// Every frame has the size of the first.
  package mutating func add(_ frame: Bitmap, seconds: Double) throws {
    if let previous {
      // A frame cannot be empty, so one that changes nothing repeats a pixel.
      let (columns, rows) = frame.changedArea(since: previous) ?? (columns: 0..<1, rows: 0..<1)
      try writeFrameControl(columns: columns, rows: rows, seconds: seconds)
      let pixels = PNG.compressedRows(of: Surface(frame.cropped(columns: columns, rows: rows)))
      try writeNumberedChunk("fdAT", pixels)
    } else {
      try writeHeader(width: frame.width, height: frame.height)
      try writeFrameControl(columns: 0..<frame.width, rows: 0..<frame.height, seconds: seconds)
      // The first frame is also the still picture, for readers that know nothing of animation.
      try write(PNG.chunk("IDAT", PNG.compressedRows(of: Surface(frame))))
    }
    previous = frame
  }

  package func finish() throws { try write(PNG.chunk("IEND", [])) }

  private func writeHeader(width: Int, height: Int) throws {
    let playForever = 0
    let animationControl = PNG.chunk("acTL", PNG.bytes(frameCount) + PNG.bytes(playForever))
    try write(PNG.start(width: width, height: height, hasAlpha: true, scale: scale) + animationControl)
  }

  private mutating func writeFrameControl(columns: Range<Int>, rows: Range<Int>, seconds: Double) throws {
    let box = [columns.count, rows.count, columns.lowerBound, rows.lowerBound].flatMap { PNG.bytes($0) }
    let ticks = Int((seconds * Double(Self.ticksPerSecond)).rounded())
    let delay = PNG.bytes(ticks, count: 2) + PNG.bytes(Self.ticksPerSecond, count: 2)
    let keepAfterwards: UInt8 = 0
    let replaceWithoutBlending: UInt8 = 0
    try writeNumberedChunk("fcTL", box + delay + [keepAfterwards, replaceWithoutBlending])
  }

  private mutating func writeNumberedChunk(_ name: String, _ body: [UInt8]) throws {
    try write(PNG.chunk(name, PNG.bytes(sequence) + body))
    sequence += 1
  }
}
