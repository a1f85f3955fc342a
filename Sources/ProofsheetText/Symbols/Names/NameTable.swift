/// Reads the tables about symbols: entries of the form `name,name=description`, with white space between them.
enum NameTable {
  static func read<Value>(_ source: String, value: (_ names: [String], _ description: String) -> Value)
    -> [String: Value]
  {
    var table: [String: Value] = [:]
    for entry in source.fields(separatedBy: "\n").flatMap({ $0.fields(separatedBy: " ") }) {
      let sides = entry.fields(separatedBy: "=")
      let names = sides[0].fields(separatedBy: ",")
      let shared = value(names, sides[1])
      for name in names { table[name] = shared }
    }
    return table
  }
}

extension String {
  /// Splits by bytes, which is several times faster than by characters. Empty fields are kept.
  func fields(separatedBy separator: Unicode.Scalar) -> [String] {
    utf8.split(separator: UInt8(ascii: separator), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
  }
}
