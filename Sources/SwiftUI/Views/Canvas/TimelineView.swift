/// - Support: approximate
public enum TimelineScheduleMode: Sendable {
  case normal, lowFrequency
}

/// The dates at which a view is drawn anew.
/// - Support: approximate
public protocol TimelineSchedule {
  associatedtype Entries: Sequence<Date>
  typealias Mode = TimelineScheduleMode

  func entries(from startDate: Date, mode: Mode) -> Entries
}

/// - Support: approximate
public struct TimelineViewDefaultContext {
  public enum Cadence: Comparable, Sendable {
    case live, seconds, minutes
  }

  public let date: Date
  public let cadence = Cadence.live
}

/// A view that changes with time. It shows the last entry of its schedule that has come, or else the first.
/// - Support: approximate
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View {
  public typealias Context = TimelineViewDefaultContext

  private let schedule: Schedule
  private let content: (Context) -> Content

  public init(_ schedule: Schedule, @ViewBuilder content: @escaping (Context) -> Content) {
    self.schedule = schedule
    self.content = content
  }

  /// A schedule that never gets to the present is read no further than this.
  private static var mostEntries: Int { 100_000 }

  public var body: some View {
    let now = RunningApp.current.shownTime()
    var shown: Date?
    for entry in schedule.entries(from: now, mode: .normal).prefix(Self.mostEntries) {
      if shown == nil || entry <= now { shown = entry }
      if entry >= now { break }
    }
    return content(Context(date: shown ?? now))
  }
}

/// - Support: approximate
public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
  public init(minimumInterval: Double? = nil, paused: Bool = false) {}
  public func entries(from startDate: Date, mode: Mode) -> [Date] { [startDate] }
}

/// - Support: approximate
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
  private let start: Date
  private let interval: TimeInterval

  public init(from startDate: Date, by interval: TimeInterval) {
    start = startDate
    self.interval = interval
  }

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    sequence(first: start + wholePeriods(before: startDate) * interval) { $0 + interval }
  }

  private func wholePeriods(before date: Date) -> Double {
    guard interval > 0 else { return 0 }
    let periods = date.timeIntervalSince(start) / interval
    return max(0, periods.rounded(.down))
  }
}

/// - Support: approximate
public struct EveryMinuteTimelineSchedule: TimelineSchedule, Sendable {
  private static let minute: TimeInterval = 60

  public init() {}

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    PeriodicTimelineSchedule(from: Date(timeIntervalSince1970: 0), by: Self.minute).entries(from: startDate, mode: mode)
  }
}

/// - Support: approximate
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
  private let dates: Entries

  public init(_ dates: Entries) { self.dates = dates }
  public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
  public static var animation: Self { Self() }
  public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self { Self() }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
  public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
    Self(from: startDate, by: interval)
  }
}

extension TimelineSchedule where Self == EveryMinuteTimelineSchedule { public static var everyMinute: Self { Self() } }

extension TimelineSchedule {
  public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
    Self(dates)
  }
}
