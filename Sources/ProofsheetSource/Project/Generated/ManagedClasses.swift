import Foundation
import FoundationXML
import ProofsheetSupport

/// The classes that Xcode generates from a Core Data model, as a file of the project.
enum ManagedClasses {
  /// A scalar type comes first, and then the one that is used without `usesScalarValueType`.
  private static let types: [String: (scalar: String, object: String)] = [
    "Integer 16": ("Int16", "NSNumber"), "Integer 32": ("Int32", "NSNumber"), "Integer 64": ("Int64", "NSNumber"),
    "Double": ("Double", "NSNumber"), "Float": ("Float", "NSNumber"), "Boolean": ("Bool", "NSNumber"),
    "Date": ("Double", "Date"), "String": ("String?", "String"), "UUID": ("UUID?", "UUID"), "URI": ("URL?", "URL"),
    "Binary": ("Data?", "Data"), "Decimal": ("NSDecimalNumber?", "NSDecimalNumber"),
  ]

  /// One for each model, under the model's own path.
  static func files(for resources: [String]) -> [SourceFile] {
    resources.filter { $0.hasSuffix(".xcdatamodel/contents") && isCurrent(FilePath.folder(of: $0)) }.map { path in
      let model = try? XMLDocument(contentsOf: URL(filePath: path), options: .nodeLoadExternalEntitiesNever)
      let entities = model?.rootElement()?.elements(forName: "entity") ?? []
      return SourceFile(path: path, text: entities.map(code).joined())
    }
  }

  /// A model with several versions names the one in use.
  private static func isCurrent(_ version: String) -> Bool {
    guard let data = FileManager.default.contents(atPath: FilePath.folder(of: version) + "/.xccurrentversion"),
      let current = try? PropertyListDecoder().decode([String: String].self, from: data)["_XCCurrentVersionName"]
    else { return true }
    return current == FilePath.name(of: version)
  }

  private static func code(entity: XMLElement) -> String {
    guard let name = entity["name"], let generation = entity["codeGenerationType"] else { return "" }
    let attributes = entity.elements(forName: "attribute").map { ($0["name"], type(ofAttribute: $0)) }
    let relations = entity.elements(forName: "relationship").map { ($0["name"], type(ofRelationship: $0)) }
    let properties = (attributes + relations).map { "  @NSManaged public var `\($0 ?? "_")`: \($1)\n" }
    let base = entity["parentEntity"]
    return (generation == "class" ? "public class \(name): \(base ?? "NSManagedObject") {}\n" : "")
      + "extension \(name)\(base == nil ? ": Identifiable" : "") {\n\(properties.joined())"
      + "  public class func fetchRequest() -> NSFetchRequest<\(name)> { NSFetchRequest() }\n}\n"
  }

  private static func type(ofAttribute attribute: XMLElement) -> String {
    let type = types[attribute["attributeType"] ?? ""] ?? ("NSObject?", attribute["customClassName"] ?? "NSObject")
    return attribute["usesScalarValueType"] == "YES" ? type.scalar : type.object + "?"
  }

  private static func type(ofRelationship relationship: XMLElement) -> String {
    guard relationship["toMany"] == "YES" else { return (relationship["destinationEntity"] ?? "NSManagedObject") + "?" }
    return relationship["ordered"] == "YES" ? "NSOrderedSet?" : "NSSet?"
  }
}

extension XMLElement {
  fileprivate subscript(name: String) -> String? { attribute(forName: name)?.stringValue }
}
