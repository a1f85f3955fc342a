import Proofsheet
import ProofsheetResources
import ProofsheetSource
import ProofsheetText

enum DoctorCommand: Command {
  static let name = "doctor"
  static let summary = "Reports the toolchain, libraries and fonts, and how to mend what is missing"
  static let examples = ["doctor"]
  static let options: [Option] = []

  /// Seconds for the compiler to say its version.
  private static let versionTimeLimit = 30.0

  static func run(_ arguments: Arguments) -> Status {
    var rows: [[String]] = []
    var status = Status.fine
    /// `body` returns what it found, or throws what is wrong.
    func examine(_ subject: String, _ body: () throws -> String) {
      do {
        rows.append(["ok", subject, try body()])
      } catch {
        rows.append(["PROBLEM", subject, "\(error)"])
        status = .faults
      }
    }
    examine("Toolchain") { try toolchain() }
    examine("Cache") { try BuildCache().folder }
    examine("Compiling") { try trialBuild() }
    for (library, version) in TextService.libraryVersions.sorted(by: { $0.key < $1.key }) {
      examine(library) { version }
    }
    examine("PDF assets") { try pdfConverter() }
    examine("Hyphenation") { try hyphenation() }
    for font in StockFont.samples {
      examine(font.debianPackage) { try file(of: font) }
    }
    Console.result(Console.table(rows))
    return status
  }

  @MainActor private static func toolchain() throws -> String {
    let frontend = try Installation().frontend
    let output = try ChildProcess.run([frontend, "-version"], timeLimit: versionTimeLimit).output
    // A warning comes first where the host has no C headers.
    let version = output.split(separator: "\n").first { $0.contains("Swift version") } ?? "an unknown version"
    return "\(version), \(frontend)"
  }

  @MainActor private static func trialBuild() throws -> String {
    try ProjectBuilder.buildTrial(with: Compiler(installation: Installation(), cache: BuildCache()))
    return "a preview with a macro builds"
  }

  private static func hyphenation() throws -> String {
    let missing = HyphenationPatterns.missingPackages
    guard missing.isEmpty else {
      throw ProofsheetError(
        "Patterns are missing, so long words break by character. Install \(Spelling.list(missing)).")
    }
    return "the patterns are installed"
  }

  private static func pdfConverter() throws -> String {
    guard let program = PDFConverter.program else {
      throw ProofsheetError("pdftocairo is missing, so they are placeholders. Install poppler-utils.")
    }
    return program
  }

  @MainActor private static func file(of font: StockFont) throws -> String {
    guard let file = try Fonts().service().catalog.file(font) else {
      let remedy = Bundled.folder == nil ? "Install \(font.debianPackage)" : "Unpack the CJK fonts over the bundle"
      throw ProofsheetError("It is missing. \(remedy).")
    }
    return "\(file.version), \(file.face.file)"
  }
}
