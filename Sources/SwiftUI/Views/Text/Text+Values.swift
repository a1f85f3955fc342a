extension Text {
  /// A style in which a date is shown. Those that count from the present change from run to run.
  public enum DateStyle: Sendable {
    case date, time, relative, offset, timer
  }

  @_disfavoredOverload public init(_ resource: LocalizedStringResource) {
    self.init(resource.value, tableName: resource.table)
  }

  public init(_ date: Date, style: DateStyle) {
    self.init(.formatted { environment in style.string(for: date, locale: environment.locale) })
  }

  public init(_ dates: ClosedRange<Date>) {
    self = Text(dates.lowerBound, style: .time) + Text(verbatim: "–") + Text(dates.upperBound, style: .time)
  }
  public init(_ interval: DateInterval) { self.init(interval.start...interval.end) }

  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    if pauseTime != nil { RunningApp.current.warn("A timer's text is drawn as if it were not paused.") }
    self.init(countsDown ? timerInterval.upperBound : timerInterval.lowerBound, style: .timer)
  }

  public init(_ subject: Any, formatter: Formatter) { self.init(verbatim: formatter.string(for: subject) ?? "") }

  @_disfavoredOverload public init(_ string: AttributedString) {
    self.init(.joined(string.runs.map { Self.text(for: $0, in: string) }))
  }

  private static func text(for run: AttributedString.Runs.Run, in string: AttributedString) -> Text {
    var text = Text(verbatim: String(string[run.range].characters))
      .font(run.font)
      .foregroundColor(run.foregroundColor)
      .styled(run[MarkdownStyles.self] ?? [])
    if let line = run.underlineStyle { text = text.underline(color: line.color) }
    if let line = run.strikethroughStyle { text = text.strikethrough(color: line.color) }
    if run.backgroundColor != nil {
      RunningApp.current.warn("The background colour of attributed text is not drawn.")
    }
    if run.link != nil { return text.foregroundStyle(.tint) }
    return text.kerning(run.kern ?? 0)
  }
}

extension Text.DateStyle {
  private static let hour = Duration.seconds(3_600)

  fileprivate func string(for date: Date, locale: Locale) -> String {
    let distance = Duration.seconds(abs(date.timeIntervalSinceNow).rounded())
    switch self {
    case .date:
      return date.formatted(Date.FormatStyle(date: .long, locale: locale))
    case .time:
      return date.formatted(Date.FormatStyle(time: .shortened, locale: locale))
    case .relative:
      return Self.words(for: distance, mostUnits: 2, locale: locale)
    case .offset:
      let sign = date > .now ? "-" : "+"
      return sign + Self.words(for: distance, mostUnits: 1, locale: locale)
    case .timer:
      return distance.formatted(.time(pattern: distance < Self.hour ? .minuteSecond : .hourMinuteSecond))
    }
  }

  private static func words(for duration: Duration, mostUnits: Int, locale: Locale) -> String {
    let style = Duration.UnitsFormatStyle.units(
      allowed: [.days, .hours, .minutes, .seconds], width: .abbreviated, maximumUnitCount: mostUnits)
    return duration.formatted(style.locale(locale))
  }
}

extension LocalizedStringKey.StringInterpolation {
  public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) { append(Text(date, style: style)) }
  public mutating func appendInterpolation(_ subject: Any, formatter: Formatter?) {
    append(formatter.map { Text(subject, formatter: $0) } ?? Text(verbatim: "\(subject)"))
  }
  @_disfavoredOverload public mutating func appendInterpolation(_ resource: LocalizedStringResource, _: Void = ()) {
    append(Text(resource))
  }
}
