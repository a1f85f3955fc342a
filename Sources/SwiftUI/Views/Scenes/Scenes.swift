/// An app compiles, so that the views in its file can be drawn. It is never launched.
/// - Support: inert
@MainActor @preconcurrency public protocol App {
  associatedtype Body: Scene

  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
  @MainActor @preconcurrency init()
}

extension App {
  public static func main() {}
}

/// - Support: inert
@MainActor @preconcurrency public protocol Scene {
  associatedtype Body: Scene

  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
public struct _EmptyScene: Scene {
  public var body: _EmptyScene { self }
}

/// - Support: inert
@resultBuilder @MainActor public struct SceneBuilder {
  public static func buildBlock<each Part: Scene>(_ parts: repeat each Part) -> _EmptyScene { _EmptyScene() }
  public static func buildOptional(_ part: _EmptyScene?) -> _EmptyScene { _EmptyScene() }
}

/// - Support: inert
public struct WindowGroup<Content: View>: Scene {
  public init(id: String = "", @ViewBuilder content: () -> Content) {}
  public init(_ title: Text, id: String = "", @ViewBuilder content: () -> Content) {}
  public init(_ title: LocalizedStringKey, id: String = "", @ViewBuilder content: () -> Content) {}
  @_disfavoredOverload public init(_ title: some StringProtocol, id: String = "", @ViewBuilder content: () -> Content) {
  }
  public init<Value: Codable & Hashable>(
    _ title: LocalizedStringKey = "", id: String = "", for type: Value.Type,
    @ViewBuilder content: @escaping (Binding<Value?>) -> Content
  ) {}

  public var body: some Scene { _EmptyScene() }
}

/// - Support: inert
public enum WindowResizability: Hashable, Sendable {
  case automatic, contentSize, contentMinSize
}

extension Scene {
  public func commands(@CommandsBuilder content: () -> some Commands) -> some Scene { self }
  public func defaultSize(_ size: CGSize) -> some Scene { self }
  public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene { self }
  public func defaultAppStorage(_ store: UserDefaults) -> some Scene { self }
  public func windowResizability(_ resizability: WindowResizability) -> some Scene { self }
  public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene { self }
  public func environment<Value>(_ path: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some Scene {
    self
  }
  public func environment(_ object: (some AnyObject & Observable)?) -> some Scene { self }
  public func environmentObject(_ object: some ObservableObject) -> some Scene { self }
  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some Scene {
    self
  }
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some Scene { self }
  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene {
    self
  }
}
