import SwiftUI

/// Lays the view out under changed conditions. It remembers recent structures, since forks and neighbouring cells ask
/// for the same ones.
@MainActor final class Trials {
  private static let mostRemembered = 200

  let studio: Studio
  private var structures: [Variant: Structure] = [:]

  init(_ studio: Studio) { self.studio = studio }

  /// Called between cells, so that no cell pays twice for a trial and memory does not grow with the matrix.
  func forgetIfFull() {
    if structures.count > Self.mostRemembered { structures.removeAll() }
  }

  func structure(of variant: Variant) throws -> Structure {
    if let known = structures[variant] { return known }
    let structure = try studio.structure(of: variant)
    structures[variant] = structure
    return structure
  }

  func choice(at fork: Fork, in variant: Variant) throws -> Choice? {
    fork.choice(in: try structure(of: variant))
  }
}
