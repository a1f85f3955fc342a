/// Builds one view from a closure's statements.
/// - Support: exact
@MainActor @preconcurrency @resultBuilder public struct ViewBuilder {
  /// The compiler fills in the statement's place, which is how a finding gets its file and line.
  public static func buildExpression<Content: View>(
    _ content: Content, file: StaticString = #filePath, line: UInt = #line
  ) -> Content {
    var content = content
    content._locate(file: file, line: line)
    return content
  }

  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    var views: [any View] = []
    repeat views.append(each content)
    return TupleView(views: views)
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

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

  init(views: [any View]) { self.views = views }

  /// Swift has no tuple of one, so a lone view comes as itself.
  public init(_ value: T) {
    let members = value is any View ? [value] : Mirror(reflecting: value).children.map(\.value)
    views = members.compactMap { $0 as? any View }
  }

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    for index in views.indices { views[index]._resolve(in: context.entering(.slot(index)), into: &list) }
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
