import Foundation

extension Date {
  /// A day, perhaps with a time, which may have seconds and a zone. Without a zone, it is UTC.
  package init?(iso8601 text: String) {
    let pattern = /(?<day>\d{4}-\d\d-\d\d)(?:[T ](?<time>\d\d:\d\d)(?<seconds>:\d\d(?:\.\d+)?)?(?<zone>Z|[-+][\d:]+)?)?/
    guard let parts = text.uppercased().wholeMatch(of: pattern) else { return nil }
    let clock = "\(parts.day)T\(parts.time ?? "00:00")"
    let seconds = parts.seconds ?? ":00"
    let style = ISO8601FormatStyle(includingFractionalSeconds: seconds.contains("."))
    // The parser turns 31 February into a day in March.
    guard let local = try? style.parse(clock + seconds + "Z"), style.format(local).hasPrefix(clock),
      let date = try? style.parse(clock + seconds + (parts.zone ?? "Z"))
    else { return nil }
    self = date
  }
}
