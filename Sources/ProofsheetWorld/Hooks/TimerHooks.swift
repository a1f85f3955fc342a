import Foundation

extension Timer {
  @_silgen_name("$s10Foundation5TimerC09scheduledB016withTimeInterval7repeats5blockACSd_SbyACYbctFZ") @inline(never)
  package static func scheduledVirtually(
    every interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
  ) -> Timer {
    let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
    if let agenda = World.current?.agenda {
      timer.fire(every: interval, on: agenda)
    } else {
      RunLoop.current.add(timer, forMode: .default)
    }
    return timer
  }

  /// Foundation's, for an interval of zero or less.
  private static let leastInterval: TimeInterval = 0.0001

  /// A timer that does not repeat is invalid once it has fired.
  private func fire(every interval: TimeInterval, on agenda: Agenda) {
    agenda.schedule(after: Duration(clampingSeconds: max(interval, Self.leastInterval))) { [weak agenda] in
      self.fire()
      if self.isValid, let agenda { self.fire(every: interval, on: agenda) }
    }
  }
}

extension Thread {
  @_silgen_name("$s10Foundation6ThreadC5sleep15forTimeIntervalySd_tFZ") @inline(never)
  package static func sleepVirtually(for interval: TimeInterval) {
    if let world = World.current { return world.agenda.sleep(for: Duration(clampingSeconds: interval)) }
    sleep(until: Date(timeIntervalSinceNow: interval))
  }
}
