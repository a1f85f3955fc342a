@_exported import Proofsheet
import Testing
import XCTest

/// Reports to whichever test library is running.
struct CallSite {
  let fileID: StaticString
  let file: StaticString
  let line: UInt

  func fail(_ message: String, attaching path: String? = nil) {
    guard Test.current != nil else { return XCTFail(message, file: file, line: line) }
    let location = SourceLocation(fileID: fileID.description, filePath: file.description, line: Int(line), column: 1)
    if let path, let data = FileManager.default.contents(atPath: path) {
      Attachment.record([UInt8](data), named: (path as NSString).lastPathComponent, sourceLocation: location)
    }
    Issue.record(Comment(rawValue: message), sourceLocation: location)
  }

  func reportingErrors(_ body: () throws -> Void) {
    do { try body() } catch { fail("\(error)") }
  }
}
