// swift-format-ignore: TypeNamesShouldBeCapitalized
/// What the command writes in place of a property wrapper that is not here. It keeps what it is given, is blank until
/// then, and reports its gap when it is read.
@propertyWrapper public struct _StandInWrapper<Value>: @unchecked Sendable {
  private final class Storage {
    var value: Value?
  }

  private let storage = Storage()
  private let gap: Warning

  public init(_ gap: String, label: String = "", file: String = #filePath, line: Int = #line) {
    self.gap = Warning(gap, at: SourceLine(file: file, line: line), kind: .leftOutCode)
  }

  public init(wrappedValue: Value, _ gap: String, label: String = "", file: String = #filePath, line: Int = #line) {
    self.init(gap, file: file, line: line)
    storage.value = wrappedValue
  }

  public var wrappedValue: Value {
    get {
      RunningApp.current.report(gap)
      guard let value = storage.value ?? BlankValue.make(Value.self) else { BlankValue.stop() }
      return value
    }
    nonmutating set { storage.value = newValue }
  }

  public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
}

extension _StandInWrapper: Equatable where Value: Equatable {
  public static func == (a: Self, b: Self) -> Bool { a.wrappedValue == b.wrappedValue }
}

extension _StandInWrapper: Hashable where Value: Hashable {
  public func hash(into hasher: inout Hasher) { hasher.combine(wrappedValue) }
}

extension _StandInWrapper: Decodable where Value: Decodable {
  public init(from decoder: any Decoder) throws {
    gap = Warning("A property is decoded without its wrapper, which is not here.")
    storage.value = try decoder.singleValueContainer().decode(Value.self)
  }
}

extension _StandInWrapper: Encodable where Value: Encodable {
  public func encode(to encoder: any Encoder) throws { try wrappedValue.encode(to: encoder) }
}
