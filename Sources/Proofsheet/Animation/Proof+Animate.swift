import SwiftUI

/// The two ways of animating a change of width.
public enum Motion: Sendable {
  /// The width changes at once, and views move as their own animations say.
  case transition
  /// The width changes gradually, with a settled layout and the gauge in every frame.
  case sweep
}

extension Proof {
  /// Writes a looping APNG, there and back, and a filmstrip in PNG and SVG, for each row of the matrix. Returns the paths.
  @discardableResult
  public func animate(
    from: CGFloat, to: CGFloat, motion: Motion = .transition, _ matrix: Matrix = Matrix(), into folder: String
  ) throws -> [String] {
    let folder = try OutputFolder(folder)
    return try films(from: from, to: to, motion: motion, matrix: matrix).flatMap { try $0.write(to: folder) }
  }

  package func films(from: CGFloat, to: CGFloat, motion: Motion, matrix: Matrix) throws -> [Film] {
    var matrix = matrix
    matrix.widths = [from, to]
    matrix.devices = []
    if matrix.typeSizes.isEmpty { matrix.typeSizes = [.large] }
    let studio = try Studio(self, matrix)
    return matrix.rows().map { Film(studio: studio, row: $0, widths: (from, to), motion: motion) }
  }
}
