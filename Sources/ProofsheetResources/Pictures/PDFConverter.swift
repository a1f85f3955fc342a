internal import CPixbuf
import Foundation
import ProofsheetSupport

/// Runs poppler's `pdftocairo`. Poppler is under the GPL, so it is a program of its own and is not linked.
package enum PDFConverter {
  /// Its path, if it is installed.
  package static var program: String? { taking(g_find_program_in_path("pdftocairo")) }

  /// The first page.
  static func svg(ofFile path: String) throws -> Data {
    guard let program else { throw ProofsheetError("pdftocairo is missing; install poppler-utils") }
    let command = [program, "-svg", "-f", "1", "-l", "1", FilePath.absolute(path), "-"]
    let line = command.compactMap { taking(g_shell_quote($0)) }.joined(separator: " ")
    var output: UnsafeMutablePointer<gchar>?
    var complaints: UnsafeMutablePointer<gchar>?
    var status: gint = 0
    // GLib splits the line itself, and starts no shell.
    g_spawn_command_line_sync(line, &output, &complaints, &status, nil)
    g_free(complaints)
    guard let svg = taking(output), status == 0 else { throw ProofsheetError.damaged(path) }
    return Data(svg.utf8)
  }

  private static func taking(_ string: UnsafeMutablePointer<gchar>?) -> String? {
    defer { g_free(string) }
    return string.map { String(cString: $0) }
  }
}
