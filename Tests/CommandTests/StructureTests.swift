import Foundation
import ProofsheetSupport
import SwiftParser
import SwiftSyntax
import Testing

/// Rules of docs/architecture.md that the compiler cannot enforce.
struct StructureTests {
  private static let sources = URL(filePath: #filePath).appending(path: "../../../Sources").standardized.path

  /// The places, as "file:line: code", of the tokens below a folder that `isWrong` picks.
  private func places(below folder: String, where isWrong: (TokenSyntax) -> Bool) throws -> [String] {
    let paths = FolderListing.entries(below: "\(Self.sources)/\(folder)").filter { $0.hasSuffix(".swift") }
    try #require(!paths.isEmpty)
    return try paths.flatMap { path in
      let tree = try Parser.parse(source: String(contentsOfFile: path, encoding: .utf8))
      return tree.tokens(viewMode: .sourceAccurate).filter(isWrong).map { token in
        let line = token.startLocation(converter: SourceLocationConverter(fileName: path, tree: tree)).line
        return "\(FilePath.name(of: path)):\(line): \(token.text)"
      }
    }
  }

  @Test(arguments: ["Views/Controls", "Views/Lists", "Views/Navigation", "Views/Scrolling", "Looks/Parts"])
  func systemSizesAndColoursAreTheLooksAlone(folder: String) throws {
    let found = try places(below: "SwiftUI/\(folder)") { $0.text == "SystemColor" || $0.isLiteralFigure }
    #expect(found == [], "Give it a name among the look's figures, and a value in Looks/IOS18.")
  }

  @Test func aSheetCannotLayOutAUsersView() throws {
    let runners: Set = ["Studio", "Proof", "Surveyor", "Cell", "CellFinisher"]
    #expect(try places(below: "Proofsheet/Sheet") { runners.contains($0.text) } == [])
  }
}

extension TokenSyntax {
  private static let figureTakers: Set = [
    "padding", "frame", "offset", "opacity", "system", "rect", "HStack", "VStack", "Spacer", "RoundedRectangle",
    "EdgeInsets", "CGSize", "Color", "StrokeStyle", "stroke", "strokeBorder",
  ]

  /// A number other than 0 and 1 that is itself an argument of something that takes a length, a size or a colour.
  fileprivate var isLiteralFigure: Bool {
    guard let literal = parent, literal.is(IntegerLiteralExprSyntax.self) || literal.is(FloatLiteralExprSyntax.self),
      !["0", "1"].contains(text)
    else { return false }
    let call = literal.parent?.as(LabeledExprSyntax.self)?.parent?.parent?.as(FunctionCallExprSyntax.self)
    let name = call?.calledExpression.lastToken(viewMode: .sourceAccurate)?.text
    return name.map(Self.figureTakers.contains) ?? false
  }
}
