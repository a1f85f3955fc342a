/// - Support: inert
@MainActor @preconcurrency public protocol Commands {
  associatedtype Body: Commands

  @CommandsBuilder @MainActor @preconcurrency var body: Body { get }
}

/// - Support: inert
public struct EmptyCommands: Commands {
  public init() {}
  public var body: EmptyCommands { self }
}

/// - Support: inert
@resultBuilder @MainActor public struct CommandsBuilder {
  public static func buildBlock<each Part: Commands>(_ parts: repeat each Part) -> EmptyCommands { EmptyCommands() }
  public static func buildOptional(_ part: EmptyCommands?) -> EmptyCommands { EmptyCommands() }
}

/// - Support: inert
public enum CommandGroupPlacement: Hashable, Sendable {
  case appInfo, appSettings, appTermination, newItem, saveItem
  case importExport, printItem, undoRedo, pasteboard, textEditing
  case textFormatting, toolbar, sidebar, windowSize, windowArrangement
  case help
}

/// - Support: inert
public struct CommandGroup<Content: View>: Commands {
  public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
  public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
  public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}

  public var body: some Commands { EmptyCommands() }
}

/// - Support: inert
public struct CommandMenu<Content: View>: Commands {
  public init(_ name: Text, @ViewBuilder content: () -> Content) {}
  public init(_ name: LocalizedStringKey, @ViewBuilder content: () -> Content) {}
  @_disfavoredOverload public init(_ name: some StringProtocol, @ViewBuilder content: () -> Content) {}

  public var body: some Commands { EmptyCommands() }
}

/// - Support: inert
public typealias SidebarCommands = EmptyCommands
/// - Support: inert
public typealias ToolbarCommands = EmptyCommands
/// - Support: inert
public typealias InspectorCommands = EmptyCommands
/// - Support: inert
public typealias TextEditingCommands = EmptyCommands
/// - Support: inert
public typealias TextFormattingCommands = EmptyCommands
