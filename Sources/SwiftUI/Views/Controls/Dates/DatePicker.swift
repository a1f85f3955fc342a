/// - Support: approximate
public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let hourAndMinute = Self(rawValue: 1)
  public static let date = Self(rawValue: 2)
}

/// A control for a day, a time or both.
/// - Support: approximate
public struct DatePicker<Label: View>: View {
  public typealias Components = DatePickerComponents

  private let configuration: DatePickerStyleConfiguration

  private init(_ selection: Binding<Date>, from first: Date?, to last: Date?, _ components: Components, _ label: Label)
  {
    configuration = DatePickerStyleConfiguration(
      label: _StylePart(titles: label), selection: selection, minimumDate: first, maximumDate: last,
      displayedComponents: components)
  }

  public init(
    selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) { self.init(selection, from: nil, to: nil, displayedComponents, label()) }

  public init(
    selection: Binding<Date>, in range: ClosedRange<Date>, displayedComponents: Components = [.hourAndMinute, .date],
    @ViewBuilder label: () -> Label
  ) { self.init(selection, from: range.lowerBound, to: range.upperBound, displayedComponents, label()) }

  public init(
    selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) { self.init(selection, from: range.lowerBound, to: nil, displayedComponents, label()) }

  public init(
    selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) { self.init(selection, from: nil, to: range.upperBound, displayedComponents, label()) }

  public var body: some View {
    styled(configuration) { _ in CompactDatePickerStyle().makeBody(configuration: configuration) }
      .control(
        .date(configuration.$selection, earliest: configuration.minimumDate, latest: configuration.maximumDate),
        label: configuration.label)
  }
}

extension DatePicker where Label == Text {
  public init(
    _ title: LocalizedStringKey, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) { self.init(selection, from: nil, to: nil, displayedComponents, Text(title)) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) { self.init(selection, from: nil, to: nil, displayedComponents, Text(title)) }

  public init(
    _ title: LocalizedStringKey, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) { self.init(selection, from: range.lowerBound, to: range.upperBound, displayedComponents, Text(title)) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) { self.init(selection, from: range.lowerBound, to: range.upperBound, displayedComponents, Text(title)) }

  public init(
    _ title: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) { self.init(selection, from: range.lowerBound, to: nil, displayedComponents, Text(title)) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) { self.init(selection, from: range.lowerBound, to: nil, displayedComponents, Text(title)) }

  public init(
    _ title: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) { self.init(selection, from: nil, to: range.upperBound, displayedComponents, Text(title)) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) { self.init(selection, from: nil, to: range.upperBound, displayedComponents, Text(title)) }
}
