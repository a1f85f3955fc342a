/// The days of a month, a week to a row.
struct MonthGrid: View {
  let month: Date
  let chosen: [Date]
  var first: Date?
  var last: Date?
  @Environment(\.locale) private var locale

  private var calendar: Calendar {
    var calendar = Calendar(identifier: .gregorian)
    calendar.locale = locale
    calendar.firstWeekday = locale.calendar.firstWeekday
    return calendar
  }

  var body: some View {
    let calendar = calendar
    let start = calendar.dateInterval(of: .month, for: month)?.start ?? month
    let blanks = (calendar.component(.weekday, from: start) - calendar.firstWeekday + 7) % 7
    let count = calendar.range(of: .day, in: .month, for: month)?.count ?? 30
    VStack(spacing: 0) {
      header
      HStack(spacing: 0) {
        ForEach(0..<7) {
          Text(verbatim: calendar.shortWeekdaySymbols[($0 + calendar.firstWeekday - 1) % 7].uppercased()).frame(
            maxWidth: .infinity)
        }
      }
      .controlText(size: 13, weight: .semibold).foregroundStyle(SystemColor.tertiaryLabel).padding(.bottom, 4)
      ForEach(0..<(blanks + count + 6) / 7) { week in
        HStack(spacing: 0) {
          ForEach(week * 7 - blanks..<week * 7 - blanks + 7) { offset in
            Color.clear.frame(idealWidth: 44).frame(height: 44).overlay {
              if (0..<count).contains(offset), let date = calendar.date(byAdding: .day, value: offset, to: start) {
                day(offset + 1, date, in: calendar)
              }
            }
          }
        }
      }
    }
    .dimmedWhenDisabled()
  }

  private var header: some View {
    HStack(spacing: 6) {
      Text(month, format: .dateTime.month(.wide).year()).controlText(size: 17, weight: .semibold).foregroundStyle(
        SystemColor.label)
      Image(systemName: "chevron.forward").controlText(size: 13, weight: .bold)
      Spacer()
      Image(systemName: "chevron.backward").padding(.trailing, 22)
      Image(systemName: "chevron.forward")
    }
    .controlText(size: 20, weight: .medium).foregroundStyle(.tint).padding(.horizontal, 8).frame(height: 48)
  }

  /// Today is not marked, so that the picture is the same on every day.
  private func day(_ number: Int, _ date: Date, in calendar: Calendar) -> some View {
    let isChosen = chosen.contains { calendar.isDate($0, inSameDayAs: date) }
    let isAllowed = date >= calendar.startOfDay(for: first ?? date) && date <= last ?? date
    return Text(number, format: .number).controlText(size: 20, weight: isChosen ? .semibold : .regular)
      .foregroundStyle(
        isChosen ? AnyShapeStyle(.tint) : AnyShapeStyle(isAllowed ? SystemColor.label : SystemColor.tertiaryLabel)
      )
      .background { if isChosen { Circle().fill(.tint.opacity(0.12)).frame(width: 44, height: 44) } }
  }
}
