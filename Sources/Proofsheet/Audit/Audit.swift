import SwiftUI

/// One thing that keeps some people from using a view, and where it shows.
public struct AuditFinding: Sendable, CustomStringConvertible {
  /// A struct, so that there can be more kinds.
  public struct Kind: RawRepresentable, Hashable, CaseIterable, Sendable {
    public let rawValue: String

    public static let lowContrast = Self(rawValue: "low-contrast")
    public static let unlabelled = Self(rawValue: "unlabelled")
    public static let untranslated = Self(rawValue: "untranslated")
    public static let allCases = [lowContrast, unlabelled, untranslated]

    public init(rawValue: String) { self.rawValue = rawValue }
  }

  fileprivate let diagnosis: Diagnosis

  public var preview: String { diagnosis.preview }
  public var kind: Kind { Kind(rawValue: diagnosis.kind.rawValue) }
  public var severity: Finding.Severity { diagnosis.severity }
  /// About the worst case.
  public var message: String { diagnosis.message }
  public var hint: String { diagnosis.hint }
  public var places: [Finding.Place] { diagnosis.places }
  public var file: String? { diagnosis.source?.file }
  public var line: Int? { diagnosis.source?.line }
  /// Like a compiler's diagnostic.
  public var description: String { diagnosis.description }
}

extension Proof {
  /// Looks for faint text, unnamed controls and missing translations, by default at 402 pt in light and dark.
  public func audit(_ matrix: Matrix = Matrix(), ignoring ignored: Set<AuditFinding.Kind> = []) throws -> [AuditFinding]
  {
    let checker = try Checker(self, matrix, examination: .audit, ignoring: FaultKind.all(matching: ignored))
    return try checker.findingsReportingWaivers().map(AuditFinding.init)
  }
}

extension Cell {
  /// It has labels only if the cell's session kept them.
  var readingOrder: [SpokenElement] { scene.read(ReadingOrder.elements) }
}
