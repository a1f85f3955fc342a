struct MonthGridFigures: Sendable {
  struct Header: Sendable {
    var height: CGFloat
    /// Between its views.
    var gap: CGFloat
    var titleFont: Font
    var titleColor: Color
    var titleChevronFont: Font
    /// For the arrows to the months before and after.
    var arrowFont: Font
    /// Between those arrows, on top of `gap`.
    var extraArrowGap: CGFloat
  }

  struct Weekdays: Sendable {
    var font: Font
    var color: Color
    var gapBelow: CGFloat
  }

  struct Day: Sendable {
    /// A cell's height and ideal width, and the diameter of a chosen day's disc.
    var side: CGFloat
    var font: Font
    var chosenFont: Font
    var color: Color
    var outOfRangeColor: Color
    /// Of the tint in a chosen day's disc.
    var discOpacity: Double
  }

  /// On each side of the header and of the row for the time.
  var margin: CGFloat
  var header: Header
  var weekdays: Weekdays
  var day: Day
  var timeTitleFont: Font
}

/// A month with the chosen day, and the time below it.
struct GraphicalDatePicker: View {
  let configuration: DatePickerStyleConfiguration

  var body: some View {
    chrome { look, _ in
      let date = configuration.shownDate
      VStack {
        if configuration.displayedComponents.contains(.date) {
          MonthGrid(month: date, chosen: [date], earliest: configuration.minimumDate, latest: configuration.maximumDate)
        }
        if configuration.displayedComponents.contains(.hourAndMinute) {
          HStack {
            Text(._system("Time")).font(look.controls.monthGrid.timeTitleFont)
            Spacer()
            DatePill(timeOf: date)
          }
          .padding(.horizontal, look.controls.monthGrid.margin)
        }
      }
    }
  }
}

/// The days of a month, a week to a row. Today is not marked, so that the picture is the same on every day.
struct MonthGrid: View {
  /// Any moment in the month.
  let month: Date
  let chosen: [Date]
  var earliest: Date?
  var latest: Date?

  var body: some View {
    chrome { look, environment in
      let grid = look.controls.monthGrid
      let page = CalendarPage(month: month, calendar: environment.gregorianCalendar)
      VStack(spacing: 0) {
        header(grid.header, margin: grid.margin)
        weekdays(of: page, grid.weekdays)
        ForEach(0..<page.weekCount) { week in row(week, of: page, grid.day) }
      }
      .dimmedWhenDisabled()
    }
  }

  private func header(_ header: MonthGridFigures.Header, margin: CGFloat) -> some View {
    HStack(spacing: header.gap) {
      Text(month, format: .dateTime.month(.wide).year())
        .controlText(header.titleFont)
        .foregroundStyle(header.titleColor)
      Image(systemName: "chevron.forward").controlText(header.titleChevronFont)
      Spacer()
      Image(systemName: "chevron.backward").padding(.trailing, header.extraArrowGap)
      Image(systemName: "chevron.forward")
    }
    .controlText(header.arrowFont)
    .foregroundStyle(.tint)
    .padding(.horizontal, margin)
    .frame(height: header.height)
  }

  private func weekdays(of page: CalendarPage, _ weekdays: MonthGridFigures.Weekdays) -> some View {
    HStack(spacing: 0) {
      ForEach(CalendarPage.columns) { column in
        Text(verbatim: page.weekdayName(inColumn: column).uppercased()).frame(maxWidth: .infinity)
      }
    }
    .controlText(weekdays.font)
    .foregroundStyle(weekdays.color)
    .padding(.bottom, weekdays.gapBelow)
  }

  private func row(_ week: Int, of page: CalendarPage, _ figures: MonthGridFigures.Day) -> some View {
    HStack(spacing: 0) {
      ForEach(CalendarPage.columns) { column in
        Color.clear
          .frame(idealWidth: figures.side)
          .frame(height: figures.side)
          .overlay {
            if let day = page.day(inWeek: week, column: column) { number(of: day, in: page.calendar, figures) }
          }
      }
    }
  }

  private func number(of day: CalendarPage.Day, in calendar: Calendar, _ figures: MonthGridFigures.Day) -> some View {
    let isChosen = chosen.contains { calendar.isDate($0, inSameDayAs: day.start) }
    let color = isInRange(day, in: calendar) ? figures.color : figures.outOfRangeColor
    return Text(day.number, format: .number)
      .controlText(isChosen ? figures.chosenFont : figures.font)
      .foregroundStyle(isChosen ? AnyShapeStyle(.tint) : AnyShapeStyle(color))
      .background {
        if isChosen {
          Circle().fill(.tint.opacity(figures.discOpacity)).frame(width: figures.side, height: figures.side)
        }
      }
  }

  /// Whether any moment of the day may be chosen.
  private func isInRange(_ day: CalendarPage.Day, in calendar: Calendar) -> Bool {
    if let earliest, day.start < calendar.startOfDay(for: earliest) { return false }
    if let latest, day.start > latest { return false }
    return true
  }
}
