import SwiftIfConfig
import SwiftSyntax

/// The conditions of an iOS debug build for the simulator.
struct PhoneBuild: BuildConfiguration {
  /// Apple's modules whose names, as far as views use them, are in Proofsheet's SwiftUI.
  static let standIns: Set<String> = [
    "UIKit", "Combine", "CoreGraphics", "QuartzCore", "DeveloperToolsSupport", "Darwin", "UniformTypeIdentifiers",
    "SwiftData", "CoreData",
  ]

  let hasModule: @Sendable (String) -> Bool

  var targetPointerBitWidth: Int { 64 }
  var targetAtomicBitWidths: [Int] { [32, 64, 128] }
  var endianness: Endianness { .little }
  var languageVersion: VersionTuple { VersionTuple(5, 10) }
  var compilerVersion: VersionTuple { VersionTuple(6, 0) }

  func isCustomConditionSet(name: String) -> Bool { name == "DEBUG" }
  func hasFeature(name: String) -> Bool { false }
  func hasAttribute(name: String) -> Bool { true }
  func isActiveTargetOS(name: String) -> Bool { name == "iOS" }
  func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
  func isActiveTargetEnvironment(name: String) -> Bool { name == "simulator" }
  func isActiveTargetObjectFormat(name: String) -> Bool { name == "MachO" }
  func isActiveTargetRuntime(name: String) -> Bool { name == "_Native" }
  func isActiveTargetPointerAuthentication(name: String) -> Bool { false }

  func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
    importPath.first.map { Self.standIns.contains($0.1) || $0.1 != "Glibc" && hasModule($0.1) } ?? false
  }

  /// The top-level items that such a build sees.
  func activeItems(_ statements: CodeBlockItemListSyntax) -> [CodeBlockItemSyntax] {
    statements.flatMap { item -> [CodeBlockItemSyntax] in
      guard let choice = item.item.as(IfConfigDeclSyntax.self) else { return [item] }
      guard case .statements(let inner)? = choice.activeClause(in: self).clause?.elements else { return [] }
      return activeItems(inner)
    }
  }
}
