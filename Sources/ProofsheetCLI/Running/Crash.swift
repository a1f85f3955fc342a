import Proofsheet

/// Why a worker died, as far as its last output and its wait status tell.
struct Crash {
  private static let longestCause = 500
  /// A wait status has the signal in its low bits, or with none, the exit status in the byte above them.
  private static let signalMask: Int32 = 0x7F

  let printedLines: [Substring]
  let waitStatus: Int32
  /// The place and message of the last gap before it.
  let lastGap: String?

  /// It continues "The preview 'Card' ".
  var message: String {
    if usedBlankValue { return "needs code that is left out. The last gap was at \(lastGap ?? "an unknown place.")" }
    guard let lastGap else { return "crashed: \(cause)" }
    return "crashed: \(cause) (That may follow from the gap at \(lastGap))"
  }

  /// The line of the user's code that Swift's runtime names. The file goes by its module and its name.
  var trap: SourceLine? {
    guard !usedBlankValue, let place = fatalLine?.firstMatch(of: /(?<file>\w+\/.+?\.swift):(?<line>\d+):/) else {
      return nil
    }
    return SourceLine(file: String(place.file), line: Int(place.line) ?? 0)
  }

  private var usedBlankValue: Bool { printedLines.contains(BlankValue.lastWords[...]) }

  /// That of a fatal error, or of a failed precondition or assertion.
  private var fatalLine: Substring? { printedLines.last { $0.contains("Fatal error") || $0.contains(" failed") } }

  private var cause: String {
    if let fatalLine { return String(fatalLine.prefix(Self.longestCause)) }
    switch waitStatus & Self.signalMask {
    case 0: return "it exited with status \(waitStatus >> UInt8.bitWidth)."
    case SIGSEGV: return "it ran out of stack or used bad memory. Look for endless recursion."
    case let signal: return "\(String(cString: strsignal(signal)))."
    }
  }
}
