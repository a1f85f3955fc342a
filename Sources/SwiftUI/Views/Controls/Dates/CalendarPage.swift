/// A Gregorian month in rows of weeks, which start on the locale's first weekday.
struct CalendarPage {
  struct Day {
    /// From 1.
    let number: Int
    let start: Date
  }

  private static let daysInWeek = 7
  /// For a date that the calendar cannot place.
  private static let fallbackDayCount = 30
  static let columns = 0..<daysInWeek

  let calendar: Calendar
  private let start: Date
  private let dayCount: Int
  /// The empty cells before the first day.
  private let blankCount: Int

  /// `month` is any moment in it.
  init(month: Date, calendar: Calendar) {
    self.calendar = calendar
    start = calendar.dateInterval(of: .month, for: month)?.start ?? month
    dayCount = calendar.range(of: .day, in: .month, for: month)?.count ?? Self.fallbackDayCount
    let weekdayOfStart = calendar.component(.weekday, from: start)
    blankCount = (weekdayOfStart - calendar.firstWeekday + Self.daysInWeek) % Self.daysInWeek
  }

  var weekCount: Int {
    let lastCell = blankCount + dayCount - 1
    return lastCell / Self.daysInWeek + 1
  }

  func weekdayName(inColumn column: Int) -> String {
    // Weekdays count from 1, and their names from 0.
    let firstName = calendar.firstWeekday - 1
    return calendar.shortWeekdaySymbols[(firstName + column) % Self.daysInWeek]
  }

  /// Nil for a cell before the first day or after the last.
  func day(inWeek week: Int, column: Int) -> Day? {
    let daysAfterStart = week * Self.daysInWeek + column - blankCount
    guard (0..<dayCount).contains(daysAfterStart) else { return nil }
    guard let date = calendar.date(byAdding: .day, value: daysAfterStart, to: start) else { return nil }
    return Day(number: daysAfterStart + 1, start: date)
  }
}

extension EnvironmentValues {
  /// The calendar of date pickers.
  var gregorianCalendar: Calendar {
    var gregorian = Calendar(identifier: .gregorian)
    gregorian.locale = locale
    gregorian.timeZone = timeZone
    gregorian.firstWeekday = calendar.firstWeekday
    return gregorian
  }
}
