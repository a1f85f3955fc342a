// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

/// SwiftSyntax comes from the toolchain that runs this manifest, so that no package needs fetching.
///
/// The process's memory map names that toolchain's `swift/linux/libswiftCore.so`, and SwiftSyntax is in `swift/host`.
let hostLibraries: String = {
  let memoryMap = (try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()) ?? Data()
  let mappings = String(decoding: memoryMap, as: UTF8.self).split(separator: "\n")
  let runtimeMapping = mappings.first { $0.hasSuffix("/libswiftCore.so") } ?? ""
  let runtime = URL(filePath: String(runtimeMapping.drop { $0 != "/" }))
  let swiftLibraries = runtime.deletingLastPathComponent().deletingLastPathComponent()
  return swiftLibraries.path + "/host"
}()
let syntaxImports: [SwiftSetting] = [.unsafeFlags(["-I", hostLibraries])]
let syntaxLinking: [LinkerSetting] = [
  .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
]

/// The engine's classes are confined to one thread and never re-entered, and checking that costs over a fifth of a layout.
let engine: [SwiftSetting] = [
  .unsafeFlags(["-enforce-exclusivity=unchecked", "-disable-dynamic-actor-isolation"], .when(configuration: .release))
]

/// The linker exports a hook by itself only if the libraries that call it ask for no version of it, as they do of these.
let hookExports: [LinkerSetting] = ["clock_gettime", "gettimeofday", "sleep", "syscall"].map {
  .unsafeFlags(["-Xlinker", "--export-dynamic-symbol=\($0)"])
}

/// Foundation's own copy of ICU, so that plurals and units go by the same CLDR data as dates and numbers.
let unicode: [LinkerSetting] = [.linkedLibrary("_FoundationICU")]

let package = Package(
  name: "Proofsheet",
  products: [
    .executable(name: "proofsheet", targets: ["ProofsheetCLI"]),
    .plugin(name: "ProofsheetPlugin", targets: ["ProofsheetPlugin"]),
    .library(name: "SwiftUI", targets: ["SwiftUI"]),
    .library(name: "AdaptiveStacks", targets: ["AdaptiveStacks"]),
    .library(name: "Charts", targets: ["Charts"]),
    .library(name: "WidgetKit", targets: ["WidgetKit"]),
    .library(name: "AppIntents", targets: ["AppIntents"]),
    .library(name: "TipKit", targets: ["TipKit"]),
    .library(name: "Proofsheet", targets: ["Proofsheet"]),
    .library(name: "ProofsheetTesting", targets: ["ProofsheetTesting"]),
  ],
  targets: [
    .systemLibrary(
      name: "CPangoCairo", path: "Sources/CLibraries/CPangoCairo", pkgConfig: "pangocairo",
      providers: [.apt(["libpango1.0-dev"])]),
    .systemLibrary(
      name: "CPixbuf", path: "Sources/CLibraries/CPixbuf", pkgConfig: "gdk-pixbuf-2.0",
      providers: [.apt(["libgdk-pixbuf-2.0-dev"])]),
    .systemLibrary(
      name: "CRSVG", path: "Sources/CLibraries/CRSVG", pkgConfig: "librsvg-2.0", providers: [.apt(["librsvg2-dev"])]),
    .systemLibrary(name: "CHyphen", path: "Sources/CLibraries/CHyphen", providers: [.apt(["libhyphen-dev"])]),
    .systemLibrary(name: "CDeflate", path: "Sources/CLibraries/CDeflate", providers: [.apt(["libdeflate-dev"])]),
    .systemLibrary(name: "CISAL", path: "Sources/CLibraries/CISAL", providers: [.apt(["libisal-dev"])]),
    .systemLibrary(
      name: "CMarkdown", path: "Sources/CLibraries/CMarkdown",
      providers: [.apt(["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"])]),

    // It is only linked. No module imports it.
    .target(name: "CSystemCall", path: "Sources/CLibraries/CSystemCall"),

    .target(name: "ProofsheetSupport"),
    .target(name: "ProofsheetDrawing", dependencies: ["ProofsheetSupport"]),
    .target(name: "ProofsheetLayout", dependencies: ["ProofsheetSupport", "ProofsheetDrawing"], swiftSettings: engine),
    .target(name: "ProofsheetWorld", dependencies: ["ProofsheetSupport", "CSystemCall"], linkerSettings: hookExports),
    .target(name: "ProofsheetCombine", swiftSettings: engine),
    .macro(name: "ProofsheetMacros", swiftSettings: syntaxImports, linkerSettings: syntaxLinking),
    .target(
      name: "SwiftUI",
      dependencies: [
        "ProofsheetSupport", "ProofsheetDrawing", "ProofsheetLayout", "ProofsheetCombine", "ProofsheetMacros",
        "ProofsheetWorld",
      ],
      swiftSettings: engine, linkerSettings: unicode),
    .target(name: "AdaptiveStacks", dependencies: ["SwiftUI"]),
    .target(name: "Charts", dependencies: ["SwiftUI"], path: "Sources/Frameworks/Charts", swiftSettings: engine),
    .target(name: "WidgetKit", dependencies: ["SwiftUI"], path: "Sources/Frameworks/WidgetKit"),
    .target(name: "AppIntents", dependencies: ["SwiftUI"], path: "Sources/Frameworks/AppIntents"),
    .target(name: "TipKit", dependencies: ["SwiftUI"], path: "Sources/Frameworks/TipKit"),
    .target(
      name: "ProofsheetText",
      dependencies: ["ProofsheetSupport", "ProofsheetDrawing", "CPangoCairo", "CHyphen", "CMarkdown"]),
    .target(
      name: "ProofsheetRender",
      dependencies: ["ProofsheetSupport", "ProofsheetDrawing", "ProofsheetText", "CPangoCairo", "CDeflate", "CISAL"]),
    .target(
      name: "ProofsheetResources",
      dependencies: ["ProofsheetSupport", "ProofsheetDrawing", "ProofsheetText", "CPixbuf", "CRSVG"],
      linkerSettings: unicode),
    .target(
      name: "Proofsheet",
      dependencies: ["ProofsheetSupport", "SwiftUI", "ProofsheetText", "ProofsheetRender", "ProofsheetResources"],
      swiftSettings: engine),
    .target(name: "ProofsheetTesting", dependencies: ["Proofsheet"]),
    .target(
      name: "ProofsheetSource", dependencies: ["ProofsheetSupport"], swiftSettings: syntaxImports,
      linkerSettings: syntaxLinking),
    .executableTarget(
      name: "ProofsheetCLI",
      dependencies: [
        "ProofsheetSupport", "ProofsheetText", "ProofsheetResources", "ProofsheetSource", "Proofsheet",
        "AdaptiveStacks", "Charts", "WidgetKit", "AppIntents", "TipKit",
      ],
      swiftSettings: syntaxImports,
      // Compiled previews find SwiftUI's symbols in the executable.
      linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),

    // Linux has no sandbox for plugins, so writing pictures needs no permission.
    .plugin(
      name: "ProofsheetPlugin",
      capability: .command(intent: .custom(verb: "proofsheet", description: "Draws the package's previews")),
      dependencies: ["ProofsheetCLI"]),

    .testTarget(
      name: "FeatureTests", dependencies: ["ProofsheetTesting", "AdaptiveStacks"], exclude: ["__Snapshots__"]),
    .testTarget(
      name: "GalleryTests", dependencies: ["ProofsheetTesting", "AdaptiveStacks"],
      exclude: ["__Snapshots__", "README.md"]),
    .testTarget(
      name: "EngineTests", dependencies: ["Proofsheet", "Charts", "WidgetKit", "TipKit"], exclude: ["Fixtures"]),
    .testTarget(
      name: "CommandTests", dependencies: ["Proofsheet", "ProofsheetSource"], exclude: ["Fixtures"],
      swiftSettings: syntaxImports),
  ]
)
