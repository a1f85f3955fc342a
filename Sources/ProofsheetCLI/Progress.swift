import Proofsheet
import Synchronization

/// Says what a run is doing. A terminal gets one line that is kept up to date. A log gets a line once the run has taken
/// two seconds, and then one in every ten.
final class Progress: Sendable {
  private struct State {
    /// Nil once it has ended.
    var activity: String?
    var nextLogLine = Progress.firstLogLine
  }

  // These three are in seconds.
  private static let firstLogLine = 2.0
  private static let logInterval = 10.0
  private static let tick = 0.1
  private static let longestLine = 76
  private static let eraseLine = "\r\u{1B}[K"
  private static let isTerminal = isatty(STDERR_FILENO) != 0 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
  /// What the terminal's last line shows.
  private static let shown = Mutex<String?>(nil)

  private let start = Date()
  private let state: Mutex<State>

  init(_ activity: String) {
    state = Mutex(State(activity: activity))
    Thread.detachNewThread { [weak self] in
      repeat { Thread.sleep(forTimeInterval: Self.tick) } while self?.show() == true
    }
  }

  deinit { end() }

  func update(_ activity: String) {
    state.withLock { if $0.activity != nil { $0.activity = activity } }
  }

  func end() {
    state.withLock { $0.activity = nil }
    Self.clearing {}
  }

  /// Runs `write` with the terminal's line out of the way.
  static func clearing<Result: Sendable>(_ write: () -> Result) -> Result {
    shown.withLock { shown in
      if shown != nil { put(eraseLine) }
      shown = nil
      return write()
    }
  }

  /// False once it has ended.
  private func show() -> Bool {
    state.withLock { state in
      guard let activity = state.activity?.printable else { return false }
      let seconds = Date().timeIntervalSince(start)
      let clock = seconds < Self.firstLogLine ? "" : " (\(Int(seconds)) s)"
      Self.shown.withLock { shown in
        if Self.isTerminal {
          let line = "\(activity.prefix(Self.longestLine - clock.count))…\(clock)"
          if shown != line { Self.put(Self.eraseLine + line) }
          shown = line
        } else if seconds >= state.nextLogLine {
          Self.put("\(activity)…\(clock)\n")
          state.nextLogLine = seconds + Self.logInterval
        }
      }
      return true
    }
  }

  private static func put(_ text: String) { _ = Data(text.utf8).write(toDescriptor: STDERR_FILENO) }
}
