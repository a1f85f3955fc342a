@_exported import SwiftUI

// As much as widgets and buttons need to be drawn. No intent is ever performed, so the protocols ask for nothing.

/// - Support: inert
public protocol AppIntent {
  typealias Parameter = IntentParameter
}

/// - Support: inert
public protocol WidgetConfigurationIntent: AppIntent {}

/// - Support: inert
public protocol LiveActivityIntent: AppIntent {}

/// - Support: inert
public protocol AudioPlaybackIntent: AppIntent {}

/// - Support: inert
public protocol AudioStartingIntent: AppIntent {}

/// - Support: inert
public protocol OpenIntent: AppIntent {}

/// - Support: inert
public protocol SetValueIntent: AppIntent {}

/// - Support: inert
public protocol AppEnum: CaseIterable, Hashable {}

/// - Support: inert
public protocol AppEntity: Identifiable {}

/// - Support: exact
@propertyWrapper public final class IntentParameter<Value>: @unchecked Sendable {
  private var value: Value?

  public init() {}
  public init(title: LocalizedStringResource, description: LocalizedStringResource? = nil) {}

  public init(title: LocalizedStringResource, description: LocalizedStringResource? = nil, default value: Value) {
    self.value = value
  }

  public var wrappedValue: Value {
    get {
      if let value { return value }
      if let none = (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value { return none }
      return _standIn("An intent's parameter has no value, so a blank one is used.")
    }
    set { value = newValue }
  }
}

extension Button {
  public init(role: ButtonRole? = nil, intent: some AppIntent, @ViewBuilder label: () -> Label) {
    self.init(role: role, action: {}, label: label)
  }
}

extension Button where Label == Text {
  public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, intent: some AppIntent) {
    self.init(role: role, intent: intent) { Text(title) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, role: ButtonRole? = nil, intent: some AppIntent) {
    self.init(role: role, intent: intent) { Text(title) }
  }
}

extension Button where Label == SwiftUI.Label<Text, Image> {
  public init(_ title: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, intent: some AppIntent) {
    self.init(role: role, intent: intent) { Label(title, systemImage: systemImage) }
  }
}

extension Toggle {
  public init(isOn: Bool, intent: some AppIntent, @ViewBuilder label: () -> Label) {
    self.init(isOn: .constant(isOn), label: label)
  }
}

extension Toggle where Label == Text {
  public init(_ title: LocalizedStringKey, isOn: Bool, intent: some AppIntent) {
    self.init(isOn: isOn, intent: intent) { Text(title) }
  }
}
