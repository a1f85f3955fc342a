/// The shape of the container, or else a rectangle. Its corners are not reduced by its distance from the container's.
/// - Support: approximate
public struct ContainerRelativeShape: InsettableShape {
  private var amount: CGFloat = 0

  public init() {}
  public func path(in rect: CGRect) -> Path { Path(rect.inset(by: EdgeInsets(amount))) }

  public func inset(by more: CGFloat) -> ContainerRelativeShape {
    var shape = self
    shape.amount += more
    return shape
  }

  func resolved(in environment: EnvironmentValues) -> AnyShape { environment[ContainerShape.self].inset(amount) }
}

private struct ContainerShape: EnvironmentGroup {
  var inset: (CGFloat) -> AnyShape = { AnyShape(Rectangle().inset(by: $0)) }
}

extension Shape where Self == ContainerRelativeShape { public static var containerRelative: Self { Self() } }

/// - Support: approximate
extension View {
  public func containerShape(_ shape: some InsettableShape) -> some View {
    changingEnvironment { $0[ContainerShape.self].inset = { AnyShape(shape.inset(by: $0)) } }
  }

  public func clipShape(_ shape: ContainerRelativeShape, style: FillStyle = FillStyle()) -> some View {
    readingEnvironment { clipShape(shape.resolved(in: $0), style: style) }
  }
}
