/// What a step gave a control that it cannot take.
struct BadValue: Error {
  /// Such as "on or off".
  let expected: String
}

extension StepTarget {
  private static let mostStepperPresses = 100_000

  /// For a control whose input says all. Buttons, pickers and fields make their own.
  init?(_ input: ControlInput) {
    switch input {
    case .toggle(let isOn): self.init(.toggle, switching: isOn)
    case .disclosure(let isExpanded): self.init(.disclosure, switching: isExpanded)
    case .slider(let slider): self.init(.slider, set: { try Self.set(slider, to: $0) })
    case .stepper(let stepper): self.init(.stepper, set: { try Self.set(stepper, to: $0) })
    case .color(let color, _): self.init(.colorPicker, set: { color.wrappedValue = try Self.color($0) })
    case .date(let date, let earliest, let latest):
      let range = ClosedRange(uncheckedBounds: (earliest ?? .distantPast, latest ?? .distantFuture))
      self.init(.datePicker, set: { date.wrappedValue = try Self.date($0, in: range) })
    default: return nil
    }
  }

  init(_ field: FieldInput, isSearch: Bool = false, in environment: EnvironmentValues) {
    self.init(.field)
    set = { text in
      field.onEditingChanged?(true)
      field.text.wrappedValue = text
      field.onEditingChanged?(false)
    }
    submit = {
      field.onCommit?()
      if !isSearch { environment[SubmitActions.self].ofText?() }
    }
  }

  /// A page goes by its number, from 1.
  init(pages: ResolvedTabs) {
    self.init(.pages)
    set = { text in
      guard let number = Int(text), pages.nodes.indices.contains(number - 1) else {
        throw BadValue(expected: "a number from 1 to \(pages.nodes.count)")
      }
      pages.select(number - 1)
    }
  }

  private init(_ kind: Kind, switching isOn: Binding<Bool>) {
    self.init(kind, tap: { isOn.wrappedValue.toggle() })
    set = { text in
      let words = [
        "on": true, "true": true, "yes": true, "1": true, "off": false, "false": false, "no": false, "0": false,
      ]
      guard let wanted = words[text.lowercased()] else { throw BadValue(expected: "on or off") }
      if isOn.wrappedValue != wanted { isOn.wrappedValue = wanted }
    }
  }

  /// The thumb snaps to the nearest step.
  private static func set(_ slider: SliderInput, to text: String) throws {
    let bounds = slider.bounds
    guard let number = Double(text), bounds.contains(number) else {
      throw BadValue(expected: "a number from \(bounds.lowerBound.label) to \(bounds.upperBound.label)")
    }
    let snapped = slider.step.map { bounds.lowerBound + ((number - bounds.lowerBound) / $0).rounded() * $0 }
    slider.onEditingChanged(true)
    slider.value.wrappedValue = min(snapped ?? number, bounds.upperBound)
    slider.onEditingChanged(false)
  }

  /// A number with a sign counts presses, if the stepper has no number of its own or the sign is a plus.
  private static func set(_ stepper: StepperInput, to text: String) throws {
    stepper.onEditingChanged(true)
    defer { stepper.onEditingChanged(false) }
    if let number = stepper.number, !text.hasPrefix("+") { return try number.set(text) }
    guard let presses = Int(text), text.first?.isNumber == false, abs(presses) <= mostStepperPresses else {
      throw BadValue(expected: "a count of presses, such as +2 or -1")
    }
    for _ in 0..<abs(presses) { (presses > 0 ? stepper.increment : stepper.decrement)?() }
  }

  private static func color(_ text: String) throws -> Color {
    guard let digits = text.wholeMatch(of: /#?([0-9A-Fa-f]{6})/)?.1, let hex = Int(digits, radix: 16) else {
      throw BadValue(expected: "a colour such as #FF9500")
    }
    return Color(RGBA(hex: hex, alpha: 1))
  }

  private static func date(_ text: String, in range: ClosedRange<Date>) throws -> Date {
    guard let date = Date(iso8601: text) else { throw BadValue(expected: "a date such as 2025-06-09T09:41:00Z") }
    guard range.contains(date) else { throw BadValue(expected: "a date within its range") }
    return date
  }
}

/// A stepper's value, where that is a number.
struct SteppedNumber {
  let set: (String) throws -> Void

  init?<Value: Strideable>(_ value: Binding<Value>, in bounds: ClosedRange<Value>?) {
    guard
      let type = Value.self as? any LosslessStringConvertible.Type ?? (Value.self == CGFloat.self ? Double.self : nil)
    else { return nil }
    set = { text in
      let parsed = type.init(text)
      guard let number = parsed as? Value ?? (parsed as? Double).map({ CGFloat($0) }) as? Value,
        bounds?.contains(number) != false
      else {
        throw BadValue(expected: bounds.map { "a number from \($0.lowerBound) to \($0.upperBound)" } ?? "a number")
      }
      value.wrappedValue = number
    }
  }
}
