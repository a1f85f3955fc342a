import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A bundle's files, in the order in which they are searched.
struct ResourceListing {
  let paths: [String]
  let assets: AssetIndex
  private let pathsByName: [String: [String]]

  /// The plan's preferred places come first, and otherwise the nearest to its origin.
  init(_ plan: ResourcePlan) {
    let files = FolderListing.entries(below: plan.root).filter { !$0.hasSuffix(".swift") }
    let sorted = FolderListing.sorted(files, nearestTo: plan.origin)
    let preferred = Set(plan.preferred)
    func isPreferred(_ path: String) -> Bool { FilePath.lineage(of: path).contains(where: preferred.contains) }
    let own = Set(preferred.isEmpty ? [] : sorted.filter(isPreferred))
    paths = sorted.filter(own.contains) + sorted.filter { !own.contains($0) }
    assets = AssetIndex(paths: paths)
    pathsByName = Dictionary(grouping: paths, by: FilePath.name)
  }

  /// `name` may have folders before it.
  func files(named name: String) -> [String] {
    pathsByName[FilePath.name(of: name)]?.filter { $0 == name || $0.hasSuffix("/" + name) } ?? []
  }

  /// A picture that lies outside every asset catalog, such as "sun@2x~ipad.png" for "sun".
  func loosePicture(named name: String, for traits: AssetTraits) -> (path: String, density: CGFloat)? {
    let suffix = (name as NSString).pathExtension
    var spellings = [(stem: name, suffix: "png"), (name, "jpg"), (name, "jpeg")]
    if !suffix.isEmpty { spellings.insert(((name as NSString).deletingPathExtension, suffix), at: 0) }
    for (stem, suffix) in spellings {
      for device in [traits.isPad ? "~ipad" : "~iphone", ""] {
        let found = [1, 2, 3].compactMap { density -> (path: String, density: CGFloat)? in
          let scale = density == 1 ? "" : "@\(density)x"
          let path = files(named: "\(stem)\(scale)\(device).\(suffix)").first { !$0.contains(".xcassets/") }
          return path.map { ($0, CGFloat(density)) }
        }
        if let best = found.sharpest(at: traits.scale, density: \.density) { return best }
      }
    }
    return nil
  }
}
