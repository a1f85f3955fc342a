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
