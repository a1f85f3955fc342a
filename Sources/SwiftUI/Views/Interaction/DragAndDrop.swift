/// The name of a type of data. It knows nothing of what conforms to what.
/// - Support: inert
public struct UTType: Hashable, Sendable {
  public let identifier: String

  public init?(_ identifier: String) { self.identifier = identifier }
  public init?(filenameExtension: String) { identifier = "dyn." + filenameExtension }
  public init(exportedAs identifier: String, conformingTo parent: UTType? = nil) { self.identifier = identifier }
  public init(importedAs identifier: String, conformingTo parent: UTType? = nil) { self.identifier = identifier }

  public static let item = UTType(importedAs: "public.item")
  public static let content = UTType(importedAs: "public.content")
  public static let data = UTType(importedAs: "public.data")
  public static let folder = UTType(importedAs: "public.folder")
  public static let text = UTType(importedAs: "public.text")
  public static let plainText = UTType(importedAs: "public.plain-text")
  public static let utf8PlainText = UTType(importedAs: "public.utf8-plain-text")
  public static let commaSeparatedText = UTType(importedAs: "public.comma-separated-values-text")
  public static let json = UTType(importedAs: "public.json")
  public static let url = UTType(importedAs: "public.url")
  public static let fileURL = UTType(importedAs: "public.file-url")
  public static let image = UTType(importedAs: "public.image")
  public static let png = UTType(importedAs: "public.png")
  public static let jpeg = UTType(importedAs: "public.jpeg")
  public static let movie = UTType(importedAs: "public.movie")
  public static let audio = UTType(importedAs: "public.audio")
  public static let pdf = UTType(importedAs: "com.adobe.pdf")
}

/// Foundation has none on Linux. It holds nothing.
/// - Support: exact
open class NSItemProvider {
  public var suggestedName: String?

  public init() {}
  public init(object: Any) {}
  public init(item: Any?, typeIdentifier: String?) {}
  public init?(contentsOf url: URL?) {}

  public func hasItemConformingToTypeIdentifier(_ identifier: String) -> Bool { false }
  public func canLoadObject(ofClass type: Any.Type) -> Bool { false }
  @discardableResult public func loadObject<Object>(
    ofClass type: Object.Type, completionHandler: @escaping (Object?, (any Error)?) -> Void
  ) -> Progress { Progress(totalUnitCount: 0) }
  public func loadItem(
    forTypeIdentifier identifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: ((Any?, (any Error)?) -> Void)? = nil
  ) {}
}

/// Nothing is ever transferred, so a type's representation is not asked for.
/// - Support: inert
public protocol Transferable {
  associatedtype Representation: TransferRepresentation

  @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }
}

/// - Support: inert
public protocol TransferRepresentation<Item> {
  associatedtype Item
}

extension TransferRepresentation {
  public func suggestedFileName(_ name: String) -> Self { self }
}

/// - Support: inert
@resultBuilder public struct TransferRepresentationBuilder<Item> {
  public static func buildExpression<Part: TransferRepresentation>(_ part: Part) -> Part where Part.Item == Item {
    part
  }
  public static func buildBlock<each Part>(_ parts: repeat each Part) -> ProxyRepresentation<Item> {
    ProxyRepresentation()
  }
}

/// - Support: inert
public struct ProxyRepresentation<Item>: TransferRepresentation {
  init() {}
  public init<Proxy>(exporting: @escaping (Item) throws -> Proxy) {}
  public init<Proxy>(exporting: @escaping (Item) throws -> Proxy, importing: @escaping (Proxy) throws -> Item) {}
}

/// - Support: inert
public struct CodableRepresentation<Item: Codable>: TransferRepresentation {
  public init(for type: Item.Type = Item.self, contentType: UTType) {}
}

/// - Support: inert
public struct DataRepresentation<Item>: TransferRepresentation {
  public init(exportedContentType: UTType, exporting: @escaping (Item) async throws -> Data) {}
  public init(importedContentType: UTType, importing: @escaping (Data) async throws -> Item) {}
  public init(
    contentType: UTType, exporting: @escaping (Item) async throws -> Data,
    importing: @escaping (Data) async throws -> Item
  ) {}
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
public protocol _SystemTransferable: Transferable {}

extension _SystemTransferable {
  public static var transferRepresentation: ProxyRepresentation<Self> { ProxyRepresentation() }
}

extension String: _SystemTransferable {}
extension AttributedString: _SystemTransferable {}
extension Data: _SystemTransferable {}
extension URL: _SystemTransferable {}
extension Image: _SystemTransferable {}
extension Color: _SystemTransferable {}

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
