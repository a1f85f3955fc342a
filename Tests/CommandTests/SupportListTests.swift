import Foundation
import ProofsheetDrawing
import SwiftParser
import SwiftSyntax
import Testing

/// docs/support.md lists every public type and view modifier under the class that its place in the source gives it.
struct SupportListTests {
  private static let root = URL(filePath: #filePath).appending(path: "../../..").standardized.path
  private static let marker = "<!-- SupportListTests writes the rest. -->\n"

  /// A name goes to the first class that one of its declarations is in.
  private static let classes: [(title: String, places: [String])] = [
    ("Placeholders", ["/Placeholders/"]),
    (
      "Approximate",
      [
        "/Controls/", "/Lists/", "/Navigation/", "/Canvas/", "/Images/", "/UIKit/", "/Combine/", "/Foundation/",
        "/ColorEffects.swift",
        "/ShapeOperations.swift", "/ContainerRelativeShape.swift", "/Animators.swift", "/VisualEffect.swift",
        "/GeometryEffect.swift",
      ]
    ),
    (
      "Exact",
      [
        "/ProofsheetDrawing/", "/ProofsheetLayout/", "/Animation/", "/Core/", "/Effects/", "/Environment/", "/Layout/",
        "/Previews/", "/Resources/", "/Shapes/", "/State/", "/Structure/", "/Styles/", "/Text/",
      ]
    ),
    ("Without effect on a still picture", ["/Inert/"]),
  ]

  private static let exceptions = [
    "Approximate": [
      "Material", "AnyGradient", ".blur", ".shadow", ".rotation3DEffect", ".containerRelativeFrame",
      ".containerBackground", ".fontDesign",
      ".monospaced", ".allowsTightening", ".fontWidth", ".redacted", ".underline", ".strikethrough", "ObservedObject",
      "ShadowStyle", "HSplitView",
    ],
    "Without effect on a still picture": [
      ".task", ".previewDevice", ".previewInterfaceOrientation", ".previewContext", "PinnedScrollableViews",
    ],
  ]

  private static func names(in path: String) throws -> [String] {
    func isPublic(_ node: some SyntaxProtocol) -> Bool {
      node.asProtocol((any WithModifiersSyntax).self)?.modifiers.contains { $0.name.text == "public" } == true
    }
    return try Parser.parse(source: String(contentsOfFile: path, encoding: .utf8)).statements.flatMap {
      statement -> [String] in
      guard let extended = statement.item.as(ExtensionDeclSyntax.self) else {
        return isPublic(statement.item)
          ? [statement.item.asProtocol((any NamedDeclSyntax).self)?.name.text].compactMap(\.self) : []
      }
      guard extended.extendedType.trimmedDescription == "View" else { return [] }
      return extended.memberBlock.members.compactMap { $0.decl.as(FunctionDeclSyntax.self) }.filter(isPublic).map {
        "." + $0.name.text
      }
    }.filter { !$0.hasPrefix("_") && !$0.hasPrefix("._") && $0 != "ProofsheetError" && $0.last?.isLetter == true }
  }

  @Test func theListIsTrue() throws {
    var classOf: [String: Int] = [:]
    for path in ["SwiftUI", "ProofsheetLayout", "ProofsheetDrawing"].flatMap({
      FolderListing.entries(below: "\(Self.root)/Sources/\($0)")
    }) {
      let local = path.dropFirst(Self.root.count)
      let index = try #require(
        Self.classes.firstIndex { $0.places.contains(where: local.contains) }, "\(local) is in no class")
      for name in try Self.names(in: path) { classOf[name] = min(classOf[name] ?? index, index) }
    }
    for (title, names) in Self.exceptions {
      for name in names {
        #expect(classOf[name] != nil, "\(name) is not declared")
        classOf[name] = Self.classes.firstIndex { $0.title == title }
      }
    }
    let expected = [2, 1, 3, 0].map { index in
      var lines = [""]
      for name in classOf.filter({ $0.value == index }).keys.sorted() {
        if lines[lines.count - 1].count + name.count > 116 { lines.append("") }
        lines[lines.count - 1] += (lines[lines.count - 1].isEmpty ? "" : " ") + "`\(name)`"
      }
      return "\n## \(Self.classes[index].title)\n\n\(lines.joined(separator: "\n"))\n"
    }.joined()

    let path = Self.root + "/docs/support.md"
    let parts = try String(contentsOfFile: path, encoding: .utf8).components(separatedBy: Self.marker)
    if ["all", "failed"].contains(ProcessInfo.processInfo.environment["SNAPSHOT_TESTING_RECORD"]) {
      try AtomicFile.write(Data((parts[0] + Self.marker + expected).utf8), to: path)
    }
    let isCurrent = parts.last == expected
    #expect(isCurrent, "Renew it: SNAPSHOT_TESTING_RECORD=failed swift test --filter SupportListTests")
  }
}
