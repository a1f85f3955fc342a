/// - Support: approximate
public struct DatePickerStyleConfiguration {
  public typealias Label = _StylePart

  public let label: Label
  @Binding public var selection: Date
  public var minimumDate: Date?
  public var maximumDate: Date?
  public var displayedComponents: DatePickerComponents

  /// The selection, or the nearest date to it that is in the range.
  var shownDate: Date {
    let notTooEarly = max(selection, minimumDate ?? selection)
    return min(notTooEarly, maximumDate ?? .distantFuture)
  }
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

/// - Support: approximate
public struct CompactDatePickerStyle: DatePickerStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ControlRow(label: configuration.label, stackingName: "DatePicker") {
      DatePills(date: configuration.shownDate, components: configuration.displayedComponents)
    }
  }
}

/// - Support: approximate
public struct GraphicalDatePickerStyle: DatePickerStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    GraphicalDatePicker(configuration: configuration)
  }
}

/// - Support: approximate
public struct WheelDatePickerStyle: DatePickerStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    DateWheels(configuration: configuration)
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
