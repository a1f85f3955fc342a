/// - Support: inert
public enum DropOperation: Hashable, Sendable {
  case cancel, forbidden, copy, move
}

/// - Support: inert
public struct DropProposal: Sendable {
  public let operation: DropOperation

  public init(operation: DropOperation) { self.operation = operation }
}

/// - Support: inert
public struct DropInfo {
  public let location: CGPoint

  public func hasItemsConforming(to types: [UTType]) -> Bool { false }
  public func hasItemsConforming(to types: [String]) -> Bool { false }
  public func itemProviders(for types: [UTType]) -> [NSItemProvider] { [] }
  public func itemProviders(for types: [String]) -> [NSItemProvider] { [] }
}

/// - Support: inert
@MainActor @preconcurrency public protocol DropDelegate {
  func performDrop(info: DropInfo) -> Bool
}

/// - Support: inert
extension View {
  public func onDrag(_ data: @escaping () -> NSItemProvider) -> some View { self }
  public func onDrag(_ data: @escaping () -> NSItemProvider, @ViewBuilder preview: () -> some View) -> some View {
    self
  }
  public func onDrop(of types: [UTType], delegate: any DropDelegate) -> some View { self }
  public func onDrop(
    of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
  ) -> some View { self }
  public func onDrop(
    of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider], CGPoint) -> Bool
  ) -> some View { self }
  @_disfavoredOverload
  public func onDrop(of types: [String], delegate: any DropDelegate) -> some View { self }
  @_disfavoredOverload
  public func onDrop(
    of types: [String], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
  ) -> some View { self }
  public func draggable<Item: Transferable>(_ payload: @autoclosure @escaping () -> Item) -> some View { self }
  public func draggable<Item: Transferable>(
    _ payload: @autoclosure @escaping () -> Item, @ViewBuilder preview: () -> some View
  ) -> some View { self }
  public func dropDestination<Item: Transferable>(
    for type: Item.Type = Item.self, action: @escaping ([Item], CGPoint) -> Bool,
    isTargeted: @escaping (Bool) -> Void = { _ in }
  ) -> some View { self }
}
