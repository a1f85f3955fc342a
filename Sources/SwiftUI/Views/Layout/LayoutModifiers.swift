/// - Support: exact
public enum ContentMode: Hashable, CaseIterable, Sendable {
  case fit, fill
}

/// - Support: exact
extension View {
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
    wrapping(namesFrom: "frame") { node, context in
      let frame = FixedFrame(
        width: context.checked(width, "width"), height: context.checked(height, "height"), alignment: alignment)
      return LayoutNode(frame, children: [node])
    }
  }

  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
    idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
  ) -> some View {
    wrapping { node, context in
      let width = FlexibleFrame.Bounds(
        least: context.checked(minWidth, "minWidth"), ideal: context.checked(idealWidth, "idealWidth"),
        most: context.checked(maxWidth, "maxWidth", mayBeHuge: true))
      let height = FlexibleFrame.Bounds(
        least: context.checked(minHeight, "minHeight"), ideal: context.checked(idealHeight, "idealHeight"),
        most: context.checked(maxHeight, "maxHeight", mayBeHuge: true))
      return LayoutNode(FlexibleFrame(width: width, height: height, alignment: alignment), children: [node])
    }
  }

  public func padding(_ insets: EdgeInsets) -> some View { padded(by: insets, isSafeArea: false) }
  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padded(edges, by: length, isSafeArea: false)
  }

  func padded(by insets: EdgeInsets, isSafeArea: Bool) -> Resolver {
    wrapping(namesFrom: isSafeArea ? "safeAreaPadding" : "padding") { node, _ in
      LayoutNode(Padding(insets, isSafeArea: isSafeArea), children: [node])
    }
  }

  /// Without a length, the look gives one.
  func padded(_ edges: Edge.Set, by length: CGFloat?, isSafeArea: Bool) -> Resolver {
    wrapping(namesFrom: isSafeArea ? "safeAreaPadding" : "padding") { node, context in
      let insets = EdgeInsets(length ?? context.environment.look.basics.padding, on: edges)
      return LayoutNode(Padding(insets, isSafeArea: isSafeArea), children: [node])
    }
  }

  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    var axes: Axis.Set = []
    if horizontal { axes.insert(.horizontal) }
    if vertical { axes.insert(.vertical) }
    return laidOut(by: Reproposal.ideal(axes))
  }

  public func aspectRatio(_ ratio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    laidOut(by: Reproposal.aspectRatio(ratio, fills: contentMode == .fill))
  }

  public func aspectRatio(_ size: CGSize, contentMode: ContentMode) -> some View {
    aspectRatio(size.width / size.height, contentMode: contentMode)
  }
  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    laidOut(by: Displacement.offset(CGPoint(x: x, y: y)))
  }
  public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }
  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { position(CGPoint(x: x, y: y)) }
  public func position(_ position: CGPoint) -> some View { laidOut(by: Displacement.position(position)) }

  public func layoutPriority(_ value: Double) -> some View { trait(.priority(value.isNaN ? 0 : value)) }
  public func zIndex(_ value: Double) -> some View { trait(ZIndex.self, value) }

  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    trait(.value(key: ObjectIdentifier(key), value))
  }

  public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    trait(.guide(guide.guide, computeValue))
  }

  public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    trait(.guide(guide.guide, computeValue))
  }
}

extension View {
  /// Each wrapper gets the names of the lengths that were passed to the modifier.
  fileprivate func wrapping(namesFrom modifier: String, _ wrap: @escaping @MainActor (Node, _ViewContext) -> Node)
    -> Resolver
  {
    let names = LengthNames(takenBy: [modifier])
    return wrapping { node, context in
      let wrapper = wrap(node, context)
      wrapper.lengthNames = names
      return wrapper
    }
  }
}

extension _ViewContext {
  /// iOS logs a frame like this and carries on. A negative length is common in a first pass, before anything has been
  /// measured, so it becomes 0 without a warning.
  fileprivate func checked(_ length: CGFloat?, _ name: @autoclosure () -> String, mayBeHuge: Bool = false) -> CGFloat? {
    guard let length else { return nil }
    let limit = mayBeHuge ? .infinity : Limits.length
    if length <= limit { return max(0, length) }
    warn("A frame's \(name()) is \(length.label), so it is ignored. Give a number up to \(Limits.length.label).")
    return nil
  }
}
