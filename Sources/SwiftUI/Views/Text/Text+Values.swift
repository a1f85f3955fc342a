extension Text {
  /// A style in which a date is shown.
  public enum DateStyle: Sendable {
    case date, time, relative, offset, timer
  }

  @_disfavoredOverload public init(_ resource: LocalizedStringResource) {
    self = resource.text
  }

  public init(_ date: Date, style: DateStyle) {
    self.init(.formatted { environment in style.string(for: date, in: environment) })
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
    if let line = run.underlineStyle { text = text.underline(color: line.color) }
    if let line = run.strikethroughStyle { text = text.strikethrough(color: line.color) }
    text.attributes.background = run.backgroundColor
    text.attributes.baselineOffset = run.baselineOffset
    text = text.styled(run.inlinePresentationIntent?.styles ?? [])
    if run.link != nil || run[MarkdownLink.self] == true { return text.foregroundStyle(.tint) }
    return text.kerning(run.kern ?? run.tracking ?? 0)
  }
}

extension Text.DateStyle {
  private static let hour = Duration.seconds(3_600)

  fileprivate func string(for date: Date, in environment: EnvironmentValues) -> String {
    let locale = environment.locale
    var ahead: TimeInterval { date.timeIntervalSince(RunningApp.current.shownTime()) }
    var distance: Duration { .seconds(abs(ahead).rounded()) }
    switch self {
    case .date:
      return Date.FormatStyle(date: .long).following(environment).format(date)
    case .time:
      return Date.FormatStyle(time: .shortened).following(environment).format(date)
    case .relative:
      return Self.words(for: distance, mostUnits: 2, locale: locale)
    case .offset:
      let sign = ahead > 0 ? "-" : "+"
      return sign + Self.words(for: distance, mostUnits: 1, locale: locale)
    case .timer:
      return distance.formatted(.time(pattern: distance < Self.hour ? .minuteSecond : .hourMinuteSecond))
    }
  }

  private static func words(for duration: Duration, mostUnits: Int, locale: Locale) -> String {
    let style = Duration.UnitsFormatStyle.units(
      allowed: [.days, .hours, .minutes, .seconds], width: .abbreviated, maximumUnitCount: mostUnits,
      fractionalPart: .hide(rounded: .down))
    return duration.formatted(style.locale(locale))
  }
}

extension FormatStyle {
  /// A date's style takes the environment's time zone and calendar too, unless it was given its own.
  func following(_ environment: EnvironmentValues) -> Self {
    func follow<Style>(
      _ style: Style, _ zone: WritableKeyPath<Style, TimeZone>, _ calendar: WritableKeyPath<Style, Calendar>
    )
      -> Self?
    {
      var style = style
      if style[keyPath: zone] == .autoupdatingCurrent { style[keyPath: zone] = environment.timeZone }
      if style[keyPath: calendar] == .autoupdatingCurrent { style[keyPath: calendar] = environment.calendar }
      return style as? Self
    }
    let localized = locale(environment.locale)
    switch localized {
    case let style as Date.FormatStyle: return follow(style, \.timeZone, \.calendar) ?? localized
    case let style as Date.IntervalFormatStyle: return follow(style, \.timeZone, \.calendar) ?? localized
    default: return localized
    }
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
