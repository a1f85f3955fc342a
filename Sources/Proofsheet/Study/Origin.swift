import SwiftUI

/// What the user wrote to get a view, and where.
struct Origin: Hashable, Codable, Sendable {
  /// Such as "HStack". Nil where a node does not tell.
  var typeName: String?
  var source: SourceLine?

  init(typeName: String?, source: SourceLine?) {
    self.typeName = typeName
    self.source = source
  }

  /// That of the view inside the node's modifiers.
  init(_ node: Node) {
    let view = node.unmodified
    self.init(typeName: view.isChrome ? nil : Self.typeName(of: view), source: view.source?.line)
  }

  private static func name(of type: Any.Type) -> String { String("\(type)".prefix { $0 != "<" }) }

  /// The user wrote one of the library's stacks, and not the `AnyLayout` inside it, which has the same line.
  private static func adaptiveStack(around node: Node) -> Any.Type? {
    let sameLine = sequence(first: node, next: \.parent).prefix { $0.source?.line == node.source?.line }
    return sameLine.flatMap(\.instances).map(\.type).last { String(reflecting: $0).hasPrefix("AdaptiveStacks.") }
  }

  private static func typeName(of node: Node) -> String? {
    let container = node as? LayoutNode
    if let type = container?.layoutType {
      return name(of: type == AnyLayout.self ? adaptiveStack(around: node) ?? type : type)
    }
    if let grid = node.algorithm(as: LazyGridAlgorithm.self) {
      return grid.axis == .vertical ? "LazyVGrid" : "LazyHGrid"
    }
    let prefix = node.algorithm(as: StackAlgorithm.self)?.isLazy == true ? "Lazy" : ""
    return switch node.kind {
    case .hstack: prefix + "HStack"
    case .vstack: prefix + "VStack"
    case .zstack: "ZStack"
    case .grid: "Grid"
    case .viewThatFits: "ViewThatFits"
    case .scrollView: "ScrollView"
    case .geometryReader: "GeometryReader"
    case .text: "Text"
    case .image: "Image"
    case .color: "Color"
    case .spacer: "Spacer"
    case .divider: "Divider"
    default: nil
    }
  }
}

extension Node {
  /// The view to which this node's modifiers apply. A control counts as one view.
  var unmodified: Node {
    guard kind != .control, let primary else { return self }
    return primary.unmodified
  }
}
