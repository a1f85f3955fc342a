// A picture has nothing to dismiss or to open, so the system's actions do nothing.

/// - Support: exact
public struct DismissAction: Sendable {
  public func callAsFunction() {}
}

/// - Support: exact
public struct PresentationMode: Sendable {
  public let isPresented = false

  public mutating func dismiss() {}
}

/// - Support: exact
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

/// - Support: exact
public struct OpenWindowAction: Sendable {
  public func callAsFunction(id: String) {}
  public func callAsFunction(value: some Codable & Hashable) {}
  public func callAsFunction(id: String, value: some Codable & Hashable) {}
}

/// - Support: exact
public struct DismissWindowAction: Sendable {
  public func callAsFunction() {}
  public func callAsFunction(id: String) {}
  public func callAsFunction(value: some Codable & Hashable) {}
}

/// - Support: exact
public struct RefreshAction: Sendable {
  public func callAsFunction() async {}
}

/// - Support: exact
public struct RequestReviewAction: Sendable {
  public func callAsFunction() {}
}

/// Foundation has none on Linux. It records nothing.
/// - Support: exact
open class UndoManager {
  public let canUndo = false
  public let canRedo = false

  public init() {}
  public func undo() {}
  public func redo() {}
  public func removeAllActions() {}
  public func beginUndoGrouping() {}
  public func endUndoGrouping() {}
  public func setActionName(_ name: String) {}
  public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping (Target) -> Void) {}
}

private struct Actions: EnvironmentGroup {
  var openURL = OpenURLAction { _ in .discarded }
}

extension EnvironmentValues {
  public var openURL: OpenURLAction {
    get { self[Actions.self].openURL }
    set { self[Actions.self].openURL = newValue }
  }
  public var dismiss: DismissAction { DismissAction() }
  public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode()) }
  public var isPresented: Bool { false }
  public var openWindow: OpenWindowAction { OpenWindowAction() }
  public var dismissWindow: DismissWindowAction { DismissWindowAction() }
  public var supportsMultipleWindows: Bool { false }
  public var refresh: RefreshAction? { nil }
  public var requestReview: RequestReviewAction { RequestReviewAction() }
  public var undoManager: UndoManager? { nil }
}
