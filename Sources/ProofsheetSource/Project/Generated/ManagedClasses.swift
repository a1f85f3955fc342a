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
    let parent = entity["parentEntity"]
    var lines: [String] = []
    // Otherwise the project declares the class, and only its extension is generated.
    if generation == "class" { lines.append("public class \(name): \(parent ?? "NSManagedObject") {}") }
    lines.append(parent == nil ? "extension \(name): Identifiable {" : "extension \(name) {")
    lines += entity.elements(forName: "attribute").map { property($0, type: type(ofAttribute: $0)) }
    lines += entity.elements(forName: "relationship").map { property($0, type: type(ofRelationship: $0)) }
    lines.append("  public class func fetchRequest() -> NSFetchRequest<\(name)> { NSFetchRequest() }")
    lines.append("}")
    return lines.joined(separator: "\n") + "\n"
  }

  private static func property(_ element: XMLElement, type: String) -> String {
    "  @NSManaged public var `\(element["name"] ?? "_")`: \(type)"
  }

  private static func type(ofAttribute attribute: XMLElement) -> String {
    let transformable = (scalar: "NSObject?", object: attribute["customClassName"] ?? "NSObject")
    let type = types[attribute["attributeType"] ?? ""] ?? transformable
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
