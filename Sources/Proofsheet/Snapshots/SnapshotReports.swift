import ProofsheetRender
import SwiftUI

/// Reports on a whole run, for people and for CI.
package enum SnapshotReports {
  /// One page with every failure and its picture.
  package static func html(_ results: [SnapshotResult], summary: [String] = [], gaps: [Gap]) -> Data {
    let failed = results.filter { $0.failure != nil }
    var sections = failed.map(section(of:))
    if !summary.isEmpty {
      let text = Markup.escaped(summary.joined(separator: "\n"))
      sections.insert("<section><h2>What changed</h2><pre>\(text)</pre></section>", at: 0)
    }
    if !gaps.isEmpty { sections.append(section(of: gaps)) }
    let page = """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Snapshot failures</title>
      <style>
      body { font: 15px/1.45 Inter, system-ui, sans-serif; color: #17171c; background: #f5f5f8; max-width: 1200px; margin: 32px auto; padding: 0 16px }
      section { background: #fff; border: 1px solid #dcdce3; border-radius: 12px; padding: 4px 20px 20px; margin: 20px 0 }
      h2 { font-size: 17px } pre { white-space: pre-wrap; overflow-wrap: anywhere } img { max-width: 100% }
      </style>
      <h1>\(failed.count) of \(Spelling.count(results.count, "snapshot")) failed</h1>
      \(sections.joined(separator: "\n"))
      </html>
      """
    return Data(page.utf8)
  }

  package static func junit(_ results: [SnapshotResult], gaps: [Gap]) -> Data {
    let failureCount = results.count { $0.failure != nil }
    var xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    xml += "<testsuite name=\"proofsheet\" tests=\"\(results.count)\" failures=\"\(failureCount)\">\n"
    for result in results { xml += "  \(testCase(of: result))\n" }
    if !gaps.isEmpty {
      let lines = gaps.map { Markup.escaped("gap: \($0)") + "\n" }
      xml += "  <system-out>\(lines.joined())</system-out>\n"
    }
    xml += "</testsuite>\n"
    return Data(xml.utf8)
  }

  private static func section(of result: SnapshotResult) -> String {
    var content = "<h2>\(Markup.escaped(result.name))</h2><pre>\(Markup.escaped(result.failure ?? ""))</pre>"
    if let picture = result.figure.flatMap(FileManager.default.contents) {
      let source = "data:image/png;base64,\(picture.base64EncodedString())"
      content += "<img alt=\"Reference, actual and difference\" src=\"\(source)\">"
    }
    return "<section>\(content)</section>"
  }

  private static func section(of gaps: [Gap]) -> String {
    let items = gaps.map { "<li>\(Markup.escaped($0.description))</li>" }
    return "<section><h2>Gaps</h2><ul>\(items.joined())</ul></section>"
  }

  /// Its class is the name of the reference's folder, which is that of the source file.
  private static func testCase(of result: SnapshotResult) -> String {
    let folder = (result.base as NSString).deletingLastPathComponent
    let suite = (folder as NSString).lastPathComponent
    var content = ""
    if let failure = result.failure {
      let firstLine = String(failure.prefix { $0 != "\n" })
      content = "<failure message=\"\(Markup.escaped(firstLine))\">\(Markup.escaped(failure))</failure>"
    }
    return
      "<testcase classname=\"\(Markup.escaped(suite))\" name=\"\(Markup.escaped(result.name))\">\(content)</testcase>"
  }
}
