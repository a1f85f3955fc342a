extension Text {
  /// A style in which a date is shown. Those that count from the present change from run to run.
  public enum DateStyle: Sendable {
    case date, time, relative, offset, timer
  }

  @_disfavoredOverload public init(_ resource: LocalizedStringResource) {
    self.init(resource.value, tableName: resource.table)
  }

  public init(_ date: Date, style: DateStyle) {
    self.init(
      .formatted { environment in
        let span = Duration.seconds(abs(date.timeIntervalSinceNow).rounded())
        let words = span.formatted(
          .units(
            allowed: [.days, .hours, .minutes, .seconds], width: .abbreviated,
            maximumUnitCount: style == .offset ? 1 : 2
          ).locale(environment.locale))
        switch style {
        case .date: return date.formatted(Date.FormatStyle(date: .long, locale: environment.locale))
        case .time: return date.formatted(Date.FormatStyle(time: .shortened, locale: environment.locale))
        case .relative: return words
        case .offset: return (date > .now ? "-" : "+") + words
        case .timer: return span.formatted(.time(pattern: span < .seconds(3_600) ? .minuteSecond : .hourMinuteSecond))
        }
      })
  }

  public init(_ dates: ClosedRange<Date>) {
    self = Text(dates.lowerBound, style: .time) + Text(verbatim: "–") + Text(dates.upperBound, style: .time)
  }
  public init(_ interval: DateInterval) { self.init(interval.start...interval.end) }

  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    self.init(countsDown ? timerInterval.upperBound : timerInterval.lowerBound, style: .timer)
  }

  public init(_ subject: Any, formatter: Formatter) { self.init(verbatim: formatter.string(for: subject) ?? "") }

  @_disfavoredOverload public init(_ string: AttributedString) {
    let parts = string.runs.map { run in
      var text = Text(verbatim: String(string[run.range].characters)).font(run.font).foregroundColor(
        run.foregroundColor
      ).styled(run[MarkdownStyles.self] ?? [])
      if let line = run.underlineStyle { text = text.underline(color: line.color) }
      if let line = run.strikethroughStyle { text = text.strikethrough(color: line.color) }
      if run.backgroundColor != nil {
        RunningApp.current.warn("The background colour of attributed text is not drawn.")
      }
      return run.link == nil ? text.kerning(run.kern ?? 0) : text.foregroundStyle(.tint)
    }
    self.init(.joined(parts))
  }

  public func fontWidth(_ width: Font.Width?) -> Text { width?.ignored(self) ?? self }
  public func accessibilityLabel(_ label: Text) -> Text { self }
  public func accessibilityLabel(_ label: LocalizedStringKey) -> Text { self }
}

extension Text.LineStyle {
  public static let single = Self()

  public init(pattern: Pattern = .solid, color: Color? = nil) { self.init(true, pattern: pattern, color: color) }

  init(_ isActive: Bool, pattern: Pattern, color: Color?) {
    if isActive, pattern != .solid {
      RunningApp.current.warn("A dashed or dotted line under or through text is drawn solid.")
    }
    self.init(isActive: isActive, color: color)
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

extension Font {
  public enum Width: Hashable, Sendable {
    case compressed, condensed, standard, expanded

    func ignored<Subject>(_ subject: Subject) -> Subject {
      if self != .standard { RunningApp.current.warn("Font widths are not drawn, so the text has the standard width.") }
      return subject
    }
  }

  public func width(_ width: Width) -> Font { width.ignored(self) }

  public func smallCaps() -> Font {
    RunningApp.current.warn("Small capitals are not drawn, so the text has its own case.")
    return self
  }

  public func lowercaseSmallCaps() -> Font { smallCaps() }
  public func uppercaseSmallCaps() -> Font { smallCaps() }
}

/// - Support: exact
public struct RedactionReasons: OptionSet, Sendable, EnvironmentGroup {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }
  public init() { rawValue = 0 }

  public static let placeholder = Self(rawValue: 1)
  public static let privacy = Self(rawValue: 2)
  public static let invalidated = Self(rawValue: 4)
}

extension EnvironmentValues {
  public var redactionReasons: RedactionReasons {
    get { self[RedactionReasons.self] }
    set {
      self[RedactionReasons.self] = newValue
      self[TextSettings.self].isRedacted = newValue.contains(.placeholder)
    }
  }
}

/// - Support: approximate
extension View {
  public func fontWidth(_ width: Font.Width?) -> some View { width?.ignored(self) ?? self }
  public func redacted(reason: RedactionReasons) -> some View {
    changingEnvironment { $0.redactionReasons.formUnion(reason) }
  }
  /// - Support: exact
  public func unredacted() -> some View { changingEnvironment { $0.redactionReasons = [] } }
}
