@_exported import SwiftUI

/// - Support: approximate
public protocol Tip: Identifiable, Sendable {
  typealias Action = Tips.Action
  typealias Rule = Tips.Rule
  typealias Event = Tips.Event
  typealias Parameter = Tips.Parameter
  typealias InvalidationReason = Tips.InvalidationReason

  var id: String { get }
  var title: Text { get }
  var message: Text? { get }
  var image: Image? { get }
  @Tips.ListBuilder<Tips.Action> var actions: [Action] { get }
  @Tips.ListBuilder<Tips.Rule> var rules: [Rule] { get }
}

extension Tip {
  public var id: String { "\(Self.self)" }
  public var message: Text? { nil }
  public var image: Image? { nil }
  public var actions: [Action] { [] }
  public var rules: [Rule] { [] }

  public func invalidate(reason: InvalidationReason) { TipStore.current?.invalidated.insert(id) }

  /// A tip with rules is taken to meet them, which is reported.
  public var shouldDisplay: Bool {
    guard let store = TipStore.current, !store.invalidated.contains(id) else { return false }
    if let forced = store.isForcedToShow { return forced }
    if store.isConfigured, !rules.isEmpty { RunningApp.current.warn("A tip is drawn as if its rules were met.") }
    return store.isConfigured
  }
}

/// What one run has said about its tips.
@Observable final class TipStore: _DefaultModel {
  var isConfigured = false
  var isForcedToShow: Bool?
  var invalidated: Set<String> = []

  static var current: TipStore? { RunningApp.current.defaultModel(of: Self.self) as? TipStore }
  static func _makeDefault() -> AnyObject { TipStore() }
}

/// As on iOS, no tip shows until `configure` is called.
/// - Support: approximate
public enum Tips {
  public struct ConfigurationOption: Sendable {
    public enum DisplayFrequency: Sendable {
      case immediate, hourly, daily, weekly, monthly
    }

    public enum DatastoreLocation: Sendable {
      case applicationDefault
    }

    public static func displayFrequency(_ frequency: DisplayFrequency) -> Self { Self() }
    public static func datastoreLocation(_ location: DatastoreLocation) -> Self { Self() }
  }

  public enum InvalidationReason: Sendable {
    case actionPerformed, displayCountExceeded, tipClosed
  }

  public struct Action: Identifiable, Sendable {
    public let id: String
    public let label: @Sendable () -> Text
    public let handler: @MainActor @Sendable () -> Void

    public init(
      id: String? = nil, perform handler: @escaping @MainActor @Sendable () -> Void = {},
      _ label: @escaping @Sendable () -> Text
    ) {
      self.id = id ?? ""
      self.label = label
      self.handler = handler
    }

    public init(
      id: String? = nil, title: some StringProtocol, perform handler: @escaping @MainActor @Sendable () -> Void = {}
    ) {
      let text = Text(title)
      self.init(id: id, perform: handler) { text }
    }
  }

  /// What the command writes in place of `#Rule`.
  public struct Rule: Sendable {
    public init() {}
  }

  public struct Event: Sendable {
    public init(id: String) {}

    public func donate() async {}
    public func sendDonation(_ completion: (@Sendable () -> Void)? = nil) {}
  }

  @propertyWrapper public struct Parameter<Value> {
    public enum Option: Sendable {
      case transient
    }

    public var wrappedValue: Value

    public init(wrappedValue: Value, _ options: Option...) { self.wrappedValue = wrappedValue }
  }

  @resultBuilder public struct ListBuilder<Element> {
    public static func buildExpression(_ element: Element) -> [Element] { [element] }
    public static func buildExpression(_ elements: [Element]) -> [Element] { elements }
    public static func buildBlock(_ parts: [Element]...) -> [Element] { Array(parts.joined()) }
    public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }
  }

  public static func configure(_ options: [ConfigurationOption] = []) throws { TipStore.current?.isConfigured = true }
  public static func resetDatastore() throws { TipStore.current?.invalidated = [] }
  public static func showAllTipsForTesting() { TipStore.current?.isForcedToShow = true }
  public static func hideAllTipsForTesting() { TipStore.current?.isForcedToShow = false }
}
