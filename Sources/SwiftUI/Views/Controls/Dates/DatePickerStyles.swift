/// - Support: approximate
public struct DatePickerStyleConfiguration {
  public typealias Label = _StylePart

  public let label: Label
  @Binding public var selection: Date
  public var minimumDate: Date?
  public var maximumDate: Date?
  public var displayedComponents: DatePickerComponents

  fileprivate var shown: Date { min(max(selection, minimumDate ?? selection), maximumDate ?? .distantFuture) }
}

/// - Support: approximate
@MainActor @preconcurrency public protocol DatePickerStyle {
  associatedtype Body: View
  typealias Configuration = DatePickerStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

/// A date or a time on a grey panel.
private struct DatePill: View {
  let date: Date
  let format: Date.FormatStyle

  var body: some View {
    Text(date, format: format).font(.body).foregroundStyle(SystemColor.label).lineLimit(1)
      .padding(.horizontal, 11).padding(.vertical, 7).background(SystemColor.tertiaryFill, in: .rect(cornerRadius: 8))
      .dimmedWhenDisabled()
  }
}

/// - Support: approximate
public struct CompactDatePickerStyle: DatePickerStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let pills = readingEnvironment { _ in
      if configuration.displayedComponents.contains(.date) {
        DatePill(date: configuration.shown, format: .dateTime.day().month().year())
      }
      if configuration.displayedComponents.contains(.hourAndMinute) {
        DatePill(date: configuration.shown, format: .dateTime.hour().minute())
      }
    }
    ControlRow(label: configuration.label) {
      ViewThatFits(in: .horizontal) {
        HStack(spacing: 4) { pills }
        VStack(alignment: .leading, spacing: 4) { pills }
      }
    }
  }
}

/// - Support: approximate
public struct GraphicalDatePickerStyle: DatePickerStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    VStack {
      if configuration.displayedComponents.contains(.date) {
        MonthGrid(
          month: configuration.shown, chosen: [configuration.shown], first: configuration.minimumDate,
          last: configuration.maximumDate)
      }
      if configuration.displayedComponents.contains(.hourAndMinute) {
        HStack {
          Text("Time").font(.body)
          Spacer()
          DatePill(date: configuration.shown, format: .dateTime.hour().minute())
        }
        .padding(.horizontal, 8)
      }
    }
  }
}

/// - Support: approximate
public struct WheelDatePickerStyle: DatePickerStyle {
  private typealias Drum = (unit: Calendar.Component, pattern: String, width: CGFloat)

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    readingEnvironment { environment in
      let drums = drums(for: configuration.displayedComponents, locale: environment.locale)
      HStack(spacing: 0) {
        if !environment[ControlSettings.self].hidesLabels { configuration.label }
        HStack(spacing: 0) {
          ForEach(drums.indices, id: \.self) { index in
            Wheel { row(drums[index], at: $0, from: configuration.shown, locale: environment.locale) }.frame(
              width: drums[index].width)
          }
        }
        .frame(width: 320, height: 216).wheelBand(fontSize: 22)
      }
    }
  }

  private func drums(for components: DatePickerComponents, locale: Locale) -> [Drum] {
    guard components.contains(.hourAndMinute) else {
      return [(.month, "MMMM", 140), (.day, "d", 50), (.year, "y", 90)]
    }
    let time: [Drum] =
      [.oneToTwelve, .zeroToEleven].contains(locale.hourCycle)
      ? [(.hour, "h", 45), (.minute, "mm", 50), (.hour, "a", 55)] : [(.hour, "HH", 55), (.minute, "mm", 55)]
    return components.contains(.date) ? [(.day, "EEE MMM d", 140)] + time : time
  }

  private func row(_ drum: Drum, at distance: Int, from date: Date, locale: Locale) -> Text? {
    let calendar = Calendar(identifier: .gregorian)
    let isHalfDay = drum.pattern == "a"
    guard let moved = calendar.date(byAdding: drum.unit, value: distance * (isHalfDay ? 12 : 1), to: date),
      !isHalfDay || calendar.isDate(moved, inSameDayAs: date)
    else { return nil }
    let formatter = DateFormatter()
    formatter.locale = locale
    formatter.dateFormat = drum.pattern
    return Text(verbatim: formatter.string(from: moved))
  }
}

/// - Support: approximate
public struct DefaultDatePickerStyle: DatePickerStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    CompactDatePickerStyle().makeBody(configuration: configuration)
  }
}

extension DatePickerStyle where Self == DefaultDatePickerStyle { public static var automatic: Self { Self() } }

extension DatePickerStyle where Self == CompactDatePickerStyle { public static var compact: Self { Self() } }

extension DatePickerStyle where Self == GraphicalDatePickerStyle { public static var graphical: Self { Self() } }

extension DatePickerStyle where Self == WheelDatePickerStyle { public static var wheel: Self { Self() } }
