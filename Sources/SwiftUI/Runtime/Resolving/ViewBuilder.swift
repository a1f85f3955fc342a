/// Builds one view from a closure's statements.
/// - Support: exact
@MainActor @preconcurrency @resultBuilder public struct ViewBuilder {
  /// The places of the statements whose blocks are not yet built, one entry for each. Most views have no room for their
  /// own place, so their block keeps it.
  private static var pendingSpots: [SourceSpot?] = []

  /// The compiler fills in the statement's place, which is how a finding gets its file and line.
  public static func buildExpression<Content: View>(
    _ content: Content, file: StaticString = #filePath, line: UInt = #line
  ) -> Content {
    var content = content
    content._locate(file: file, line: line)
    pendingSpots.append(SourceSpot(file: file, line: line))
    return content
  }

  public static func buildBlock() -> EmptyView {
    pendingSpots.append(nil)
    return EmptyView()
  }

  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    var views: [any View] = []
    repeat views.append(each content)
    let spots = Array(pendingSpots.suffix(views.count))
    pendingSpots.removeLast(spots.count)
    pendingSpots.append(nil)
    return TupleView(views: views, spots: spots.count == views.count ? spots : [])
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? {
    if content == nil { pendingSpots.append(nil) }
    return content
  }

  public static func buildFinalResult<Content: View>(_ content: Content) -> Content {
    _ = pendingSpots.popLast()
    return content
  }

  public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
    .first(first)
  }
  public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
    .second(second)
  }
  public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}

/// Several views in a row of statements.
/// - Support: exact
public struct TupleView<T>: _PrimitiveView {
  private let views: [any View]
  /// Where each was written. Empty if that is not known.
  private var spots: [SourceSpot?] = []

  init(views: [any View], spots: [SourceSpot?] = []) {
    self.views = views
    self.spots = spots
  }

  /// Swift has no tuple of one, so a lone view comes as itself.
  public init(_ value: T) {
    let members = value is any View ? [value] : Mirror(reflecting: value).children.map(\.value)
    views = members.compactMap { $0 as? any View }
  }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    for index in views.indices {
      var inner = context.entering(.slot(index))
      if !spots.isEmpty { inner.note(spots[index]) }
      views[index]._resolve(in: inner, into: &list)
    }
  }
}

/// One arm of an `if` or a `switch`.
public enum _ConditionalContent<First, Second> {
  case first(First)
  case second(Second)
}

extension _ConditionalContent: View, _PrimitiveView where First: View, Second: View {
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    switch self {
    case .first(let view): view._resolve(in: context.entering(.branch(0)), into: &list)
    case .second(let view): view._resolve(in: context.entering(.branch(1)), into: &list)
    }
  }
}

extension Optional: View, _PrimitiveView where Wrapped: View {
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    var inner = context
    if !context.isChrome { inner.identity.written.isConditional = true }
    self?._resolve(in: inner, into: &list)
  }
}
