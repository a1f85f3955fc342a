import Proofsheet
import ProofsheetResources
import ProofsheetSource
import ProofsheetText

enum DoctorCommand: Command {
  static let name = "doctor"
  static let summary = "Reports the toolchain, libraries and fonts, and how to mend what is missing"
  static let examples = ["doctor"]
  static let options: [Option] = []

  static func run(_ arguments: Arguments) -> Status {
    var rows: [[String]] = []
    func examine(_ subject: String, _ body: () throws -> String) {
      do { rows.append(["ok", subject, try body()]) } catch { rows.append(["PROBLEM", subject, "\(error)"]) }
    }
    examine("Toolchain") {
      let frontend = try Installation().frontend
      return "\(try ChildProcess.run([frontend, "-version"], timeLimit: 30).output.prefix { $0 != "\n" }), \(frontend)"
    }
    examine("Cache") { try BuildCache().folder }
    examine("Compiling") {
      try ProjectBuilder.buildTrial(with: Compiler(installation: Installation(), cache: BuildCache()))
      return "a preview with a macro builds"
    }
    for (library, version) in TextService.libraryVersions.sorted(by: { $0.key < $1.key }) {
      examine(library) { version }
    }
    examine("SVG assets") {
      guard ProjectResources.readsSVG else {
        throw ProofsheetError("gdk-pixbuf has no SVG loader. Install librsvg2-common.")
      }
      return "can be read"
    }
    for font in StockFont.samples {
      examine(font.debianPackage) {
        guard let file = try Fonts().service().catalog.file(font) else {
          throw ProofsheetError("It is missing. Install \(font.debianPackage).")
        }
        let isUncalibrated = font.debianPackage == "fonts-inter" && file.version != "3.019"
        return "\(file.version), \(file.face.file)"
          + (isUncalibrated ? " (widths are calibrated for 3.019, and may be further off)" : "")
      }
    }
    Console.result(Console.table(rows))
    return rows.allSatisfy { $0[0] == "ok" } ? .fine : .faults
  }
}
