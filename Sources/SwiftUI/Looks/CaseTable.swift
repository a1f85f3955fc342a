/// A figure for every case of an enum whose raw values count from 0.
///
/// A look fills it from a `switch`, so the compiler finds a case that is missing. Reading one is an array access.
struct CaseTable<Key: CaseIterable & RawRepresentable<Int>, Value: Sendable>: Sendable {
  private let values: [Value]

  init(_ value: (Key) -> Value) { values = Key.allCases.map(value) }

  subscript(key: Key) -> Value { values[key.rawValue] }
}
