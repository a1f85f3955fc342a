/// A place where the user's code is left out, and the text of the call that takes its place.
///
/// The functions named here are in SwiftUI's `LeftOut`. Each reports the gap when it runs.
struct Gap {
  /// A whole sentence for the user.
  var message: String
  /// The missing name, which a placeholder shows.
  var label: String?
  /// The `$0`, `$1` and so on of the replaced code. Their closure would not compile without a use of them.
  var shorthandParameters: [String] = []
  /// The line to report, where the call's own would be wrong.
  var line: Int?

  /// A view, a statement or a value, as its place demands.
  var standIn: String { "_standIn" + arguments }
  /// A call that never returns, for an initialiser that cannot make its value.
  var stop: String { "_stop" + arguments }
  /// A modifier, without its dot, that leaves its view as it is.
  var skipping: String { "_skipping" + arguments }
  /// The head of a container that draws only the closure after it.
  var unwrapped: String { "_unwrapped" + arguments }
  /// An attribute that takes the place of a property wrapper.
  var wrapper: String { "@_StandInWrapper" + arguments }

  private var arguments: String {
    var arguments = [String(reflecting: message)]
    if let label { arguments.append("label: \(String(reflecting: label))") }
    if !shorthandParameters.isEmpty { arguments.append("using: " + shorthandParameters.joined(separator: ", ")) }
    if let line { arguments.append("line: \(line)") }
    return "(\(arguments.joined(separator: ", ")))"
  }
}

/// The type that stands for a missing one. It carries the missing name as a tuple's label, so that the name comes back in
/// the compiler's errors.
enum MissingType {
  private static let head = "_Missing"
  private static let namedHead = head + "<("

  static func text(for name: String?) -> String {
    guard let name, name.isCapitalized, name.allSatisfy(\.isOfIdentifier) else { return head + "<Void>" }
    return "\(namedHead)\(name): (), ())>"
  }

  /// Whether a type's text is of such a type.
  static func matches(_ type: String) -> Bool { type.hasPrefix(head) }

  /// Whether an error names such a type, or the wrapper that stands for a missing one.
  static func isInvolved(in message: String) -> Bool { message.contains(head) || message.contains("_StandInWrapper") }

  /// The first missing name that an error carries.
  static func name(in message: String) -> String? {
    guard let found = message.firstRange(of: namedHead) else { return nil }
    let name = message[found.upperBound...].prefix { $0 != ":" && $0 != ")" }
    return name.isEmpty ? nil : String(name)
  }
}
