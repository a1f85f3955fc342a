/// A JSON value in a settings file. Texts and numbers are both words, as they are on the command line.
enum SettingsValue: Decodable {
  case flag(Bool)
  case word(String)
  case list([SettingsValue])
  case object([String: SettingsValue])
  case null

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if let flag = try? value.decode(Bool.self) {
      self = .flag(flag)
    } else if let number = try? value.decode(Double.self) {
      self = .word(Int(exactly: number).map(String.init) ?? String(number))
    } else if let text = try? value.decode(String.self) {
      self = .word(text)
    } else if let list = try? value.decode([SettingsValue].self) {
      self = .list(list)
    } else if value.decodeNil() {
      self = .null
    } else {
      self = .object(try value.decode([String: SettingsValue].self))
    }
  }
}
