import SwiftUI

extension Matrix {
  /// Something that is done to a view before its picture is taken.
  ///
  /// A name is an accessibility identifier, a label, a text, or a kind of control and its number, such as "slider 2".
  public struct Step: Hashable, Sendable, CustomStringConvertible {
    enum Action: Hashable {
      case interact(Interaction)
      case wait(TimeInterval)
    }

    private static let forms =
      "Use 'tap NAME', 'hold NAME', 'set NAME=VALUE', 'submit NAME', 'scroll NAME' or 'wait SECONDS'."

    let action: Action

    private init(_ action: Action) { self.action = action }
    private init(_ verb: Interaction.Verb, _ name: String) { action = .interact(Interaction(verb, name)) }

    public static func tap(_ name: String) -> Step { Step(.tap, name) }
    /// A long press, which also opens a context menu.
    public static func hold(_ name: String) -> Step { Step(.hold, name) }
    public static func set(_ name: String, to value: some CustomStringConvertible) -> Step {
      Step(.set(value.description), name)
    }
    /// Presses Return in a field.
    public static func submit(_ name: String) -> Step { Step(.submit, name) }
    /// Brings a view to the top of its scroll view, or takes a scroll view to its end.
    public static func scroll(_ name: String) -> Step { Step(.scroll, name) }
    public static func wait(_ seconds: TimeInterval) -> Step { Step(.wait(seconds)) }

    /// Reads a step as the command's `--do` takes it, such as "tap Add" or "set Name=Ada".
    public init(parsing text: String) throws {
      let words = text.split(maxSplits: 1, whereSeparator: \.isWhitespace)
      let verb = words.first?.lowercased() ?? ""
      let rest = words.dropFirst().first ?? ""
      let name = Self.unquoted(rest)
      let makers: [String: (String) -> Step] = [
        "tap": Self.tap, "hold": Self.hold, "submit": Self.submit, "scroll": Self.scroll,
      ]
      if let make = makers[verb], !name.isEmpty {
        self = make(name)
      } else if verb == "set", let sides = rest.wholeMatch(of: /(?s)\s*("[^"]+"|'[^']+'|[^=]+?)\s*=(.*)/) {
        self = .set(Self.unquoted(sides.1), to: Self.unquoted(sides.2))
      } else if verb == "wait", let seconds = Double(name.replacing(/\s*s$/, with: "")), seconds.isFinite {
        self = .wait(seconds)
      } else {
        throw ProofsheetError("'\(text)' is not a step. \(Self.forms)")
      }
    }

    /// Without the spaces at its ends, and then without the quotation marks around it.
    private static func unquoted(_ text: Substring) -> String {
      let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
      guard let inner = trimmed.wholeMatch(of: /(?s)"(.*)"|'(.*)'|“(.*)”/) else { return trimmed }
      return String(inner.1 ?? inner.2 ?? inner.3 ?? "")
    }

    var seconds: TimeInterval? {
      if case .wait(let seconds) = action { seconds } else { nil }
    }

    public var description: String {
      guard case .interact(let interaction) = action else { return "wait \((seconds ?? 0).label)" }
      guard case .set(let value) = interaction.verb else { return "\(interaction.verb) \(interaction.name)" }
      return "set \(interaction.name)=\(value)"
    }
  }
}
