/// A calendar in which several days can be chosen.
/// - Support: approximate
public struct MultiDatePicker<Label: View>: View {
  private let selection: Binding<Set<DateComponents>>
  private var bounds: (any RangeExpression<Date>)?

  public init(selection: Binding<Set<DateComponents>>, @ViewBuilder label: () -> Label) {
    self.selection = selection
  }

  public init(
    selection: Binding<Set<DateComponents>>, in bounds: some RangeExpression<Date>, @ViewBuilder label: () -> Label
  ) {
    self.selection = selection
    self.bounds = bounds
  }

  /// It shows the month of the first chosen day.
  public var body: some View {
    readingEnvironment { environment in
      let days = selection.wrappedValue.compactMap(environment.gregorianCalendar.date(from:))
      MonthGrid(month: days.min() ?? Date(), chosen: days).control(.dates(selection, bounds: bounds))
    }
  }
}

extension MultiDatePicker where Label == Text {
  public init(_ title: LocalizedStringKey, selection: Binding<Set<DateComponents>>) {
    self.init(selection: selection) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Set<DateComponents>>) {
    self.init(selection: selection) { Text(title) }
  }

  public init(
    _ title: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: some RangeExpression<Date>
  ) { self.init(selection: selection, in: bounds) { Text(title) } }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Set<DateComponents>>, in bounds: some RangeExpression<Date>
  ) { self.init(selection: selection, in: bounds) { Text(title) } }
}
