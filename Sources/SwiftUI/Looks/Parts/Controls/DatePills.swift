struct DatePillFigures: Sendable {
  /// The padding lies around a whole line of it, with its leading.
  var textStyle: Font.TextStyle
  var textColor: Color
  var padding: ControlPadding
  var cornerRadius: CGFloat
  var fill: Color
  /// Between the day's pill and the time's.
  var gap: CGFloat
}

/// The pills of a compact date picker: side by side, or one above the other where that is too wide.
struct DatePills: View {
  let date: Date
  let components: DatePickerComponents

  var body: some View {
    chrome { look, _ in
      let gap = look.controls.datePills.gap
      ViewThatFits(in: .horizontal) {
        HStack(spacing: gap) { pills }
        VStack(alignment: .leading, spacing: gap) { pills }
      }
    }
  }

  @ViewBuilder private var pills: some View {
    if components.contains(.date) { DatePill(dayOf: date) }
    if components.contains(.hourAndMinute) { DatePill(timeOf: date) }
  }
}

/// A day or a time on a grey panel.
struct DatePill: View {
  private let text: Text

  init(dayOf date: Date) { text = Text(date, format: .dateTime.day().month().year()) }
  init(timeOf date: Date) { text = Text(date, format: .dateTime.hour().minute()) }

  var body: some View {
    chrome { look, environment in
      let pill = look.controls.datePills
      let pitch = look.basics.text.styles[pill.textStyle].metrics(at: environment.dynamicTypeSize).pitch
      text.font(.system(pill.textStyle))
        .foregroundStyle(pill.textColor)
        .lineLimit(1)
        .frame(minHeight: pitch)
        .padded(by: pill.padding)
        .background(pill.fill, in: .rect(cornerRadius: pill.cornerRadius))
        .dimmedWhenDisabled()
    }
  }
}
