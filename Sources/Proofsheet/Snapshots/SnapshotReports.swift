import ProofsheetRender
import SwiftUI

/// Reports on a whole run, for people and for CI.
package enum SnapshotReports {
  /// One page with every failure and its picture.
  package static func html(_ results: [SnapshotResult], gaps: [Gap]) -> Data {
    let failed = results.filter { $0.failure != nil }
    let sections = failed.map { result in
      let picture = result.figure.flatMap(FileManager.default.contents).map {
        "<img alt=\"Reference, actual and difference\" src=\"data:image/png;base64,\($0.base64EncodedString())\">"
      }
      return
        "<section><h2>\(Markup.escaped(result.name))</h2><pre>\(Markup.escaped(result.failure ?? ""))</pre>\(picture ?? "")</section>"
    }
    let gapItems = gaps.map { "<li>\(Markup.escaped($0.description))</li>" }.joined()
    let gapSection = gaps.isEmpty ? [] : ["<section><h2>Gaps</h2><ul>\(gapItems)</ul></section>"]
    let page = """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Snapshot failures</title>
      <style>
      body { font: 15px/1.45 Inter, system-ui, sans-serif; color: #17171c; background: #f5f5f8; max-width: 1200px; margin: 32px auto; padding: 0 16px }
      section { background: #fff; border: 1px solid #dcdce3; border-radius: 12px; padding: 4px 20px 20px; margin: 20px 0 }
      h2 { font-size: 17px } pre { white-space: pre-wrap; overflow-wrap: anywhere } img { max-width: 100% }
      </style>
      <h1>\(failed.count) of \(Spelling.count(results.count, "snapshot")) failed</h1>
      \((sections + gapSection).joined(separator: "\n"))
      </html>
      """
    return Data(page.utf8)
  }

  package static func junit(_ results: [SnapshotResult], gaps: [Gap]) -> Data {
    let cases = results.map { result in
      let suite = ((result.base as NSString).deletingLastPathComponent as NSString).lastPathComponent
      let failure = result.failure.map {
        "<failure message=\"\(Markup.escaped(String($0.prefix { $0 != "\n" })))\">\(Markup.escaped($0))</failure>"
      }
      return
        "  <testcase classname=\"\(Markup.escaped(suite))\" name=\"\(Markup.escaped(result.name))\">\(failure ?? "")</testcase>\n"
    }
    let gapLines = gaps.map { Markup.escaped("gap: \($0)") + "\n" }.joined()
    let output = gaps.isEmpty ? "" : "  <system-out>\(gapLines)</system-out>\n"
    let counts = "tests=\"\(results.count)\" failures=\"\(results.count { $0.failure != nil })\""
    return Data(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"proofsheet\" \(counts)>\n\(cases.joined())\(output)</testsuite>\n"
        .utf8)
  }
}
