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

  private static func typeName(of node: Node) -> String? {
    let container = node as? LayoutNode
    if let type = container?.layoutType { return String("\(type)".prefix { $0 != "<" }) }
    if let grid = container?.algorithm as? LazyGridAlgorithm {
      return grid.axis == .vertical ? "LazyVGrid" : "LazyHGrid"
    }
    let prefix = (container?.algorithm as? StackAlgorithm)?.isLazy == true ? "Lazy" : ""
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
