/// - Support: approximate
extension View {
  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
  ) -> some View {
    readingEnvironment { environment in
      let size = environment.nearestContainerSize(on: axes)
      frame(
        width: axes.contains(.horizontal) ? length(size.width, .horizontal) : nil,
        height: axes.contains(.vertical) ? length(size.height, .vertical) : nil, alignment: alignment)
    }
  }

  public func containerRelativeFrame(
    _ axes: Axis.Set, count: Int = 1, span: Int = 1, spacing: CGFloat = 0, alignment: Alignment = .center
  ) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      let pitch = (length + spacing) / CGFloat(max(1, count))
      return pitch * CGFloat(span) - spacing
    }
  }
}
