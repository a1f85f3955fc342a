import SwiftUI
import Synchronization

/// The references that this process has used. Two snapshots with one path would overwrite each other on every run.
enum SnapshotClaims {
  private struct Claim: Equatable {
    var owner: String
    var fingerprint: StableHash
  }

  private static let claims = Mutex<[String: Claim]>([:])

  static var paths: Set<String> { claims.withLock { Set($0.keys) } }

  /// Claims a path, or returns the owner who has it. The same owner may claim it again for the same content, as a
  /// repeated test does.
  static func claim(_ path: String, for snapshot: Snapshot, owner: String) -> String? {
    let claim = Claim(owner: owner, fingerprint: snapshot.likeness)
    return claims.withLock { claims in
      if let earlier = claims[path], earlier != claim { return earlier.owner }
      claims[path] = claim
      return nil
    }
  }
}
