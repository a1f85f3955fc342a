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
    return matrix.rows().map { Film(studio: studio, row: $0, subject: .widths(from: from, to: to, motion)) }
  }

  /// Films the matrix's last step, at its one width or device, and writes the same files.
  @discardableResult
  public func animateLastStep(_ matrix: Matrix, into folder: String) throws -> [String] {
    let folder = try OutputFolder(folder)
    return try filmsOfLastStep(matrix).flatMap { try $0.write(to: folder) }
  }

  /// With no viewport given, a screen is filmed on an iPhone 17, and any other view at its width.
  package func filmsOfLastStep(_ given: Matrix) throws -> [Film] {
    var matrix = given.on(deviceOf: self)
    if matrix.typeSizes.isEmpty { matrix.typeSizes = [.large] }
    guard let step = (steps + matrix.steps).last else {
      throw ProofsheetError("There is no step to film. Give one, or two widths to animate between.")
    }
    guard matrix.widths.count + matrix.devices.count <= 1 else {
      throw ProofsheetError("A step is filmed at one width or on one device. Give only one.")
    }
    if matrix.widths.isEmpty, matrix.devices.isEmpty, !matrix.defers(to: canvas) {
      let phone = try Device(Device.usualModel)
      if try Studio(self, matrix).showsScreen() { matrix.devices = [phone] } else { matrix.widths = [phone.size.width] }
    }
    let studio = try Studio(self, matrix)
    return try studio.variants().map { Film(studio: studio, row: $0, subject: .step(step)) }
  }
}
