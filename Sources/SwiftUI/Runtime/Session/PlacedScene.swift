/// A finished layout. (`Scene` is Apple's name for an app's windows.)
///
/// Reading a tree can still run users' code, such as a shape's path or a custom layout. So the tree is reached only
/// through `read`, where that code finds the resources and the device of its own session.
@MainActor package struct PlacedScene {
  private let root: Node
  private let app: RunningApp
  /// The window's size.
  package let size: CGSize
  /// The environment's, unless the view asks for another.
  package let appearance: ColorScheme
  /// The animation of the state changes that led to this scene.
  package let animation: Animation?

  init(root: Node, size: CGSize, appearance: ColorScheme, animation: Animation?, app: RunningApp) {
    self.root = root
    self.size = size
    self.appearance = appearance
    self.animation = animation
    self.app = app
  }

  package func read<Result>(_ body: (_ root: Node) throws -> Result) rethrows -> Result {
    try app.run { try body(root) }
  }

  /// The placed views, parents first.
  package var elements: [Element] { read(Inspector.elements) }

  /// What each placed control does, parents first.
  package var controls: [ControlInput] {
    var inputs: [ControlInput] = []
    root.forEachPlaced { node in
      if case .control(let input as ControlInput) = node.role { inputs.append(input) }
      if let input = node.carried(SpreadControl.self) { inputs.append(input) }
    }
    return inputs
  }

  /// A pen that holds the scene's picture.
  package func painted(scale: CGFloat) -> Pen {
    var pen = Pen(scale: scale)
    read { $0.draw(with: &pen) }
    return pen
  }
}
