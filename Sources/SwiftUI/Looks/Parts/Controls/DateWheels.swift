struct DateWheelFigures: Sendable {
  struct DrumWidths: Sendable {
    var month: CGFloat
    var day: CGFloat
    var year: CGFloat
    /// The one drum for the day that stands beside a time.
    var weekdayAndDate: CGFloat
    var hourOf12: CGFloat
    var minuteOf12HourClock: CGFloat
    var halfDay: CGFloat
    var hourOf24: CGFloat
    var minuteOf24HourClock: CGFloat
  }

  /// Of all the drums together.
  var width: CGFloat
  var font: Font
  var drumWidths: DrumWidths
}

/// A label, and a drum for each part of a date.
struct DateWheels: View {
  let configuration: DatePickerStyleConfiguration

  var body: some View {
    chrome { look, environment in
      let wheel = look.controls.wheel
      let figures = look.controls.dateWheels
      let locale = environment.locale
      let date = configuration.shownDate
      let drums = drums(figures.drumWidths, locale: locale)
      HStack(spacing: 0) {
        if !environment.hidesControlLabels { configuration.label }
        HStack(spacing: 0) {
          ForEach(drums.indices, id: \.self) { index in
            let drum = drums[index]
            Wheel(figures: wheel) { distance in drum.row(at: distance, from: date, in: environment) }
              .frame(width: drum.width)
          }
        }
        .frame(width: figures.width, height: wheel.height)
        .controlText(figures.font)
        .wheelBand(wheel.band)
      }
    }
  }

  private func drums(_ widths: DateWheelFigures.DrumWidths, locale: Locale) -> [DateDrum] {
    let components = configuration.displayedComponents
    guard components.contains(.hourAndMinute) else {
      return [
        DateDrum(step: .one(.month), pattern: "MMMM", width: widths.month),
        DateDrum(step: .one(.day), pattern: "d", width: widths.day),
        DateDrum(step: .one(.year), pattern: "y", width: widths.year),
      ]
    }
    let time = timeDrums(widths, locale: locale)
    guard components.contains(.date) else { return time }
    return [DateDrum(step: .one(.day), pattern: "EEE MMM d", width: widths.weekdayAndDate)] + time
  }

  private func timeDrums(_ widths: DateWheelFigures.DrumWidths, locale: Locale) -> [DateDrum] {
    let has12HourClock = [.oneToTwelve, .zeroToEleven].contains(locale.hourCycle)
    guard has12HourClock else {
      return [
        DateDrum(step: .one(.hour), pattern: "HH", width: widths.hourOf24),
        DateDrum(step: .one(.minute), pattern: "mm", width: widths.minuteOf24HourClock),
      ]
    }
    return [
      DateDrum(step: .one(.hour), pattern: "h", width: widths.hourOf12),
      DateDrum(step: .one(.minute), pattern: "mm", width: widths.minuteOf12HourClock),
      DateDrum(step: .halfDay, pattern: "a", width: widths.halfDay),
    ]
  }
}

/// The wheel for one part of a date.
private struct DateDrum {
  /// The time from one row to the next.
  enum Step {
    case one(Calendar.Component)
    case halfDay
  }

  private static let hoursInHalfDay = 12

  let step: Step
  /// A `DateFormatter`'s.
  let pattern: String
  let width: CGFloat

  func row(at distance: Int, from date: Date, in environment: EnvironmentValues) -> Text? {
    guard let moved = moving(date, by: distance, in: environment.gregorianCalendar) else { return nil }
    let formatter = DateFormatter()
    formatter.locale = environment.locale
    formatter.timeZone = environment.timeZone
    formatter.dateFormat = pattern
    return Text(verbatim: formatter.string(from: moved))
  }

  /// Every drum goes round, except that for AM and PM, which has two rows.
  private func moving(_ date: Date, by rows: Int, in calendar: Calendar) -> Date? {
    switch step {
    case .one(let unit):
      return calendar.date(byAdding: unit, value: rows, to: date)
    case .halfDay:
      guard let moved = calendar.date(byAdding: .hour, value: rows * Self.hoursInHalfDay, to: date) else { return nil }
      return calendar.isDate(moved, inSameDayAs: date) ? moved : nil
    }
  }
}
