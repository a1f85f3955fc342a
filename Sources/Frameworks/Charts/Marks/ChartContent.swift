import SwiftUI

/// Marks, or something that is made of them.
/// - Support: exact
@MainActor @preconcurrency public protocol ChartContent {
  associatedtype Body: ChartContent

  @ChartContentBuilder @MainActor @preconcurrency var body: Body { get }

  /// Only Proofsheet's own content implements this.
  func _marks(in context: _ViewContext) -> [_Mark]
}

extension ChartContent {
  public func _marks(in context: _ViewContext) -> [_Mark] {
    guard let inner = context.enteringBody(of: Self.self) else { return [] }
    return DynamicProperties.installed(in: self, context: inner).body._marks(in: inner)
  }

  /// What the command writes in place of a modifier that is not here.
  public func _skipping(_ gap: String, label: String = "", using: Any..., file: String = #filePath, line: Int = #line)
    -> Self
  {
    _standIn(gap, file: file, line: line)
    return self
  }
}

/// Content that makes its marks itself, and so has no body.
@MainActor @preconcurrency public protocol _PrimitiveChartContent: ChartContent where Body == Never {}

extension _PrimitiveChartContent {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

extension Never: ChartContent {}

/// - Support: exact
public struct AnyChartContent: _PrimitiveChartContent {
  private let marks: @MainActor (_ViewContext) -> [Mark]

  public init(_ content: any ChartContent) { marks = { content._marks(in: $0) } }
  public init(erasing content: some ChartContent) { self.init(content) }
  init(marks: @escaping @MainActor (_ViewContext) -> [Mark]) { self.marks = marks }

  public func _marks(in context: _ViewContext) -> [_Mark] { marks(context) }
}

/// Groups marks, so that one modifier reaches them all.
/// - Support: exact
public struct Plot<Content: ChartContent>: _PrimitiveChartContent {
  private let content: Content

  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

  public func _marks(in context: _ViewContext) -> [_Mark] { content._marks(in: context) }
}

/// Every statement gives the same type, which keeps users' builds quick.
/// - Support: exact
@MainActor @preconcurrency @resultBuilder public struct ChartContentBuilder {
  public static func buildExpression(_ content: some ChartContent, file: StaticString = #filePath, line: UInt = #line)
    -> AnyChartContent
  {
    AnyChartContent { context in
      var context = context
      context.note(SourceSpot(file: file, line: line))
      return content._marks(in: context)
    }
  }

  public static func buildBlock(_ parts: AnyChartContent...) -> AnyChartContent {
    AnyChartContent { context in parts.indices.flatMap { parts[$0]._marks(in: context.entering(.slot($0))) } }
  }

  public static func buildIf(_ content: AnyChartContent?) -> AnyChartContent { content ?? buildBlock() }
  public static func buildEither(first: AnyChartContent) -> AnyChartContent { first }
  public static func buildEither(second: AnyChartContent) -> AnyChartContent { second }
  public static func buildLimitedAvailability(_ content: AnyChartContent) -> AnyChartContent { content }
}

extension EmptyView: ChartContent {
  public func _marks(in context: _ViewContext) -> [_Mark] { [] }
}

extension _Missing: ChartContent {
  @_implements(ChartContent,Body) public typealias _ChartBody = Never
  @_implements(ChartContent,body) public var _chartBody: Never { fatalError("What is left out has no marks") }

  public func _marks(in context: _ViewContext) -> [_Mark] { [] }
}

extension ForEach: ChartContent where Content == AnyChartContent {
  @_implements(ChartContent,Body) public typealias _ChartBody = Never
  @_implements(ChartContent,body) public var _chartBody: Never { fatalError("ForEach has no body") }

  public func _marks(in context: _ViewContext) -> [_Mark] {
    data.prefix(Limits.views).enumerated().flatMap { content($1)._marks(in: context.entering(.row($0))) }
  }
}

extension ForEach where Content == AnyChartContent {
  @_disfavoredOverload public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(data: data, content: content) { $0[keyPath: id] }
  }

  @_disfavoredOverload public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, content: content) { $0.id }
  }

  @_disfavoredOverload public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data: data, content: content) { $0 }
  }
}
