/// A length that grows with a text style.
/// - Support: exact
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  private let base: Value
  private let style: Font.TextStyle
  public private(set) var wrappedValue: Value

  public init(wrappedValue: Value, relativeTo style: Font.TextStyle) {
    base = wrappedValue
    self.style = style
    self.wrappedValue = wrappedValue
  }

  public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue, relativeTo: .body) }

  @MainActor public mutating func _install(in context: _ViewContext, field: _Field) {
    let scaled = CGFloat(base) * style.growth(at: context.environment.dynamicTypeSize)
    wrappedValue = Value(scaled.snapped(toScale: context.environment.displayScale))
  }
}
