import Foundation

/// The classes that Xcode generates from a Core Data model, as a file of the project.
enum ManagedClasses {
  /// A scalar type comes first, and then the one that is used without `usesScalarValueType`.
  private static let types: [String: (scalar: String, object: String)] = [
    "Integer 16": ("Int16", "NSNumber"), "Integer 32": ("Int32", "NSNumber"), "Integer 64": ("Int64", "NSNumber"),
    "Double": ("Double", "NSNumber"), "Float": ("Float", "NSNumber"), "Boolean": ("Bool", "NSNumber"),
    "Date": ("Double", "Date"), "String": ("String?", "String"), "UUID": ("UUID?", "UUID"), "URI": ("URL?", "URL"),
    "Binary": ("Data?", "Data"), "Decimal": ("NSDecimalNumber?", "NSDecimalNumber"),
  ]

  /// One beside each model, so that the nearest wins.
  static func files(for entries: [String]) -> [SourceFile] {
    entries.filter { $0.hasSuffix(".xcdatamodel/contents") }.map { path in
      let model = String(decoding: FileManager.default.contents(atPath: path) ?? Data(), as: UTF8.self)
      return SourceFile(
        path: path + ".swift", text: model.components(separatedBy: "<entity ").dropFirst().map(code).joined())
    }
  }

  private static func code(entity: String) -> String {
    let tags = entity.split(separator: "<").map { tag in
      Dictionary(tag.matches(of: /(\w+)="([^"]*)"/).map { (String($0.1), String($0.2)) }) { first, _ in first }
    }
    guard let head = tags.first, let name = head["name"], let generation = head["codeGenerationType"] else { return "" }
    let properties = tags.dropFirst().compactMap { tag -> String? in
      let attribute = tag["attributeType"].map { kind in
        let type = types[kind] ?? ("NSObject?", tag["customClassName"] ?? "NSObject")
        return tag["usesScalarValueType"] == "YES" ? type.scalar : type.object + "?"
      }
      let relation = tag["destinationEntity"].map {
        (tag["toMany"] != "YES" ? $0 : tag["ordered"] == "YES" ? "NSOrderedSet" : "NSSet") + "?"
      }
      guard let property = tag["name"], let type = attribute ?? relation else { return nil }
      return "  @NSManaged var `\(property)`: \(type)\n"
    }
    let base = head["parentEntity"]
    return (generation == "class" ? "class \(name): \(base ?? "NSManagedObject") {}\n" : "")
      + "extension \(name)\(base == nil ? ": Identifiable" : "") {\n\(properties.joined())"
      + "  class func fetchRequest() -> NSFetchRequest<\(name)> { NSFetchRequest() }\n}\n"
  }
}
