import SwiftUI

/// Makes an open page load itself again once it has been written anew.
///
/// The page loads a small script beside it again and again, which works from a file where `fetch` does not.
struct Reloader {
  private let stamp: String
  private let fileName: String

  init(stem: String, content: String) {
    stamp = StableHash(content.utf8).hex
    fileName = stem + ".stamp.js"
  }

  /// For the page.
  var script: String {
    """
    function reloadUnless(current) { if (current != "\(stamp)") location.reload(); }

    const millisecondsBetweenLooks = 250;
    setInterval(() => {
      const script = document.createElement("script");
      script.src = `${encodeURIComponent(\(JSON.scriptString(fileName)))}?${Date.now()}`;
      script.onload = script.onerror = () => script.remove();
      document.head.append(script);
    }, millisecondsBetweenLooks);
    """
  }

  /// Call it after the page is written, so that the page which it reloads is the new one.
  func announce(in folder: OutputFolder) throws {
    _ = try folder.write(Data("reloadUnless(\"\(stamp)\")\n".utf8), named: fileName)
  }
}
