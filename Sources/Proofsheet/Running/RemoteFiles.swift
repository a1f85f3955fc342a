import ProofsheetResources
import SwiftUI
import Synchronization

/// The local files that stand for remote ones. Each picture is decoded once.
final class RemoteFiles: RemoteFileProviding {
  /// The longest pattern first, since it says most.
  private let patterns: [(address: String, path: String)]
  private let images = Mutex<[String: Result<AssetImage, ProofsheetError>]>([:])

  init(_ paths: [String: String]) {
    patterns = paths.map { (address: $0, path: $1) }.sorted {
      ($1.address.count, $0.address) < ($0.address.count, $1.address)
    }
  }

  func file(for address: URL) -> String? {
    let text = address.absoluteString
    // An address has question marks and brackets of its own, so only the star is special.
    return patterns.first { fnmatch($0.address.replacing(/[?\[\\]/) { "\\\($0.output)" }, text, 0) == 0 }?.path
  }

  func image(inFile path: String) -> Result<AssetImage, ProofsheetError> {
    images.withLock { images in
      if let known = images[path] { return known }
      let image = Result { try ImageDecoder.image(at: path, density: 1) }
        .mapError { ProofsheetError("A remote image is not drawn, because \($0).") }
      images[path] = image
      return image
    }
  }
}
