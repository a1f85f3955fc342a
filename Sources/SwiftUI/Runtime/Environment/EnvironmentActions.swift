/// Ends the presentation that a view is in, or goes back from its page.
/// - Support: exact
public struct DismissAction: Sendable {
  nonisolated(unsafe) fileprivate let action: (() -> Void)?

  public func callAsFunction() { action?() }
}

/// - Support: exact
public struct PresentationMode: Sendable {
  public let isPresented: Bool
  fileprivate let action: DismissAction

  public mutating func dismiss() { action() }
}

/// - Support: approximate
public struct OpenURLAction {
  public struct Result: Sendable {
    fileprivate var isAccepted = true

    public static let handled = Result()
    public static let discarded = Result(isAccepted: false)
    public static let systemAction = Result()
    public static func systemAction(_ url: URL) -> Result { Result() }
  }

  private let handler: (URL) -> Result

  public init(handler: @escaping (URL) -> Result) { self.handler = handler }

  public func callAsFunction(_ url: URL, prefersInApp: Bool = false) { _ = handler(url) }
  public func callAsFunction(_ url: URL, completion: @escaping (Bool) -> Void) { completion(handler(url).isAccepted) }
}

/// - Support: inert
public struct OpenWindowAction: Sendable {
  public func callAsFunction(id: String) {}
  public func callAsFunction(value: some Codable & Hashable) {}
  public func callAsFunction(id: String, value: some Codable & Hashable) {}
}

/// - Support: inert
public struct DismissWindowAction: Sendable {
  public func callAsFunction() {}
  public func callAsFunction(id: String) {}
  public func callAsFunction(value: some Codable & Hashable) {}
}

/// - Support: inert
public struct RefreshAction: Sendable {
  public func callAsFunction() async {}
}

/// - Support: inert
public struct RequestReviewAction: Sendable {
  public func callAsFunction() {}
}

private struct Actions: EnvironmentGroup {
  var openURL = OpenURLAction { _ in .discarded }
}

extension EnvironmentValues {
  public var openURL: OpenURLAction {
    get { self[Actions.self].openURL }
    set { self[Actions.self].openURL = newValue }
  }
  public var dismiss: DismissAction { DismissAction(action: self[PresentationContext.self].dismiss) }
  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(isPresented: isPresented, action: dismiss))
  }
  public var isPresented: Bool { self[PresentationContext.self].dismiss != nil }
  public var openWindow: OpenWindowAction { OpenWindowAction() }
  public var dismissWindow: DismissWindowAction { DismissWindowAction() }
  public var supportsMultipleWindows: Bool { false }
  public var refresh: RefreshAction? { nil }
  public var requestReview: RequestReviewAction { RequestReviewAction() }
  public var undoManager: UndoManager? { nil }
}
