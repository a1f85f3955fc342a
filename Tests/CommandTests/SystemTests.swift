import Foundation
import Testing

/// `--os`, and what follows the look.
struct SystemTests {
  private let asking = """
    extension View {
      func framed() -> some View {
        if #available(iOS 26, *) { return overlay { Text("glass") } } else { return self }
      }
    }
    #Preview {
      if #available(iOS 26.0, macOS 26, *) { Text("new").framed() } else { Text("old").framed() }
      if #unavailable(iOS 26) { Text("before") }
      if #available(iOS 17, *) { Text("always") }
      if #available(iOS 26.1, *) { Text("later") }
    }
    """

  private func manifest(platform: String) -> String {
    """
    // swift-tools-version: 6.0
    import PackageDescription
    let package = Package(name: "Kit", platforms: [\(platform)], targets: [.target(name: "Kit")])
    """
  }

  @Test func availabilityFollowsTheLook() async throws {
    let outcome = try await Workspace(card: asking).run("layout Card.swift \(oneCell) --os 18,26 --json")
    outcome.expect(status: 0)
    #expect(try outcome.cells().map(\.os) == [18, 26])
    #expect(try outcome.cells().map(\.texts) == [["old", "before", "always"], ["new", "glass", "always"]])
  }

  @Test(arguments: [(".iOS(\"26.0\")", 26), (".iOS(.v17), .macOS(\"26.0\")", 18)])
  func theDefaultFollowsThePackagesDeploymentTarget(platform: String, expected: Int) async throws {
    let workspace = try Workspace(project: [
      "Package.swift": manifest(platform: platform),
      "Sources/Kit/Row.swift": "import SwiftUI\n#Preview { Text(\"a\") }",
    ])
    #expect(try await workspace.run("layout Sources \(oneCell) --json").cells().map(\.os) == [expected])
    _ = try await workspace.run("render Sources \(oneCell) --os 18,26 --cells --format png")
    let other = expected == 26 ? 18 : 26
    #expect(workspace.names(in: "output") == ["Row.w320-large-ios\(other).png", "Row.w320-large.png"])
  }

  @Test func aDeviceThatCameOutWithIOS26GetsANote() async throws {
    let workspace = try Workspace(card: "#Preview { Text(\"a\") }")
    try await workspace.run("layout Card.swift --devices iphone-se,iphone-air").expect(
      status: 0,
      errors: "note: iPhone Air came out with iOS 26, and is drawn in the look of iOS 18. Add --os 26 for its own.")
    try await workspace.run("layout Card.swift --devices iphone-air --os 18").expect(status: 0)
    try await workspace.run("layout Card.swift --devices iphone-16-pro").expect(status: 0)
  }
}
