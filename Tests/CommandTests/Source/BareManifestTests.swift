import Foundation
import Testing

@testable import ProofsheetSource

struct BareManifestTests {
  private let manifest = """
    // swift-tools-version: 6.2
    import PackageDescription
    print("A word of its own")
    let settings: [SwiftSetting] = [
      .define("PHONE", .when(platforms: [.iOS], configuration: .debug)), .define("MAC", .when(platforms: [.macOS])),
      .define("FAST", .when(configuration: .release)), .defaultIsolation(MainActor.self),
      .enableUpcomingFeature("ExistentialAny"), .unsafeFlags(["-D", "FLAG"]),
    ]
    let package = Package(
      name: "Kit", platforms: [.iOS(.v17)],
      dependencies: [.package(path: "../Other"), .package(url: "https://example.invalid/a", from: "1.0.0")],
      targets: [.target(name: "Kit", path: "Code", exclude: ["Old.swift"], swiftSettings: settings)],
      swiftLanguageModes: [.v5])
    """

  @Test func itSaysWhatSwiftPMSays() throws {
    let compiler = try Planned.compiler.get()
    let work = try WorkFolder(in: compiler.cache)
    try FileManager.default.createDirectory(atPath: work.path + "/Code", withIntermediateDirectories: false)
    for name in ["Code/New.swift", "Code/Old.swift"] { _ = try work.write(Data(), named: name) }
    _ = try work.write(Data(manifest.utf8), named: "Package.swift")

    let answer = try #require(BareManifest.dump(work.path, compiler: compiler, timeLimit: 120))
    let bare = try JSONDecoder().decode(PackageManifest.self, from: answer)
    let asked = try #require(PackageManifest.read(in: work.path, compiler: compiler))
    let own = try #require(bare.targets(in: work.path, kind: .package).first)
    let theirs = try #require(asked.targets(in: work.path, kind: .package).first)
    #expect(bare.localDependencies == asked.localDependencies && bare.localDependencies.count == 1)
    #expect(own.sources == theirs.sources && own.sources.count == 1)
    #expect(own.settings.conditions == theirs.settings.conditions)
    #expect(own.settings.upcomingFeatures == theirs.settings.upcomingFeatures)
    #expect(own.settings.isMainActorByDefault && !own.settings.isSwift6 && own.settings.deploymentTarget == 17)
    #expect(own.settings.conditions.intersection(["PHONE", "MAC", "FAST", "FLAG"]) == ["PHONE", "FLAG"])
  }
}
