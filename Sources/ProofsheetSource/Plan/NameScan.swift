/// What a file may declare, extend and import, read from its bytes. It is many times quicker than parsing, so only the
/// files to which a name leads are parsed. It may list too much, and it reads files with syntax errors too.
struct NameScan {
  /// At any depth, with generic parameters.
  private(set) var types: Set<String> = []
  private(set) var aliases: Set<String> = []
  /// The names after a class's or a protocol's own, which may be its superclass.
  private(set) var parents: Set<String> = []
  /// Functions, variables, cases and operators at any depth, and the labels of initialisers and subscripts.
  private(set) var members: Set<String> = []
  /// The types and members that are at the top level, and those that are directly in an extension.
  private(set) var topLevel: Set<String> = []
  private(set) var added: Set<String> = []
  /// The parts of each extended type's name.
  private(set) var extended: [[String]] = []
  /// Whether an extension adds what has no name: a conformance, an initialiser or a subscript.
  private(set) var addsUnnamed = false
  private(set) var imports: Set<String> = []
  private(set) var exportedImports: Set<String> = []
  /// The modules that `canImport` asks about.
  private(set) var probedModules: Set<String> = []
  private(set) var mentionsPreviews = false

  private static let valueKeywords: Set<String> = ["func", "operator", "var", "let", "case"]
  private static let typeKeywords: Set<String> = [
    "struct", "class", "enum", "protocol", "actor", "typealias", "associatedtype", "precedencegroup",
  ]

  /// How many lexemes before `import` the word `_exported` may stand, with other attributes between them.
  private static let reachOfExported = 4

  /// In braces.
  private var depth = 0
  private var isInExtension = false
  private var hasStrayBrace = false

  init(_ text: String) {
    let tokens = Lexeme.all(in: Array(text.utf8))
    for index in tokens.indices { read(tokens[index], before: tokens[(index + 1)...], after: tokens[..<index]) }
    if depth != 0 || hasStrayBrace { assumeEveryDepth() }
  }

  /// If the braces do not add up, the depths mean nothing.
  private mutating func assumeEveryDepth() {
    topLevel = types.union(members)
    added = extended.isEmpty ? [] : topLevel
    addsUnnamed = true
  }

  private mutating func read(_ token: Lexeme, before rest: ArraySlice<Lexeme>, after earlier: ArraySlice<Lexeme>) {
    let next = rest.first?.text ?? ""
    switch token.text {
    case "{": depth += 1
    case "}":
      depth -= 1
      if depth <= 0 { isInExtension = false }
      if depth < 0 { hasStrayBrace = true }
    case "import": readImport(token, before: rest, after: earlier)
    case "extension": if earlier.last?.text != "." { readExtension(rest) }
    case "init", "subscript": if earlier.last?.text != "." { readLabels(rest) }
    case "canImport": if let module = rest.dropFirst().first { probedModules.insert(module.text) }
    case "#": if next == "Preview" { mentionsPreviews = true }
    case "PreviewProvider": mentionsPreviews = true
    case _ where earlier.last?.text == "import": break
    case _ where Self.valueKeywords.contains(token.text): readValue(rest)
    // In `class func`, the word is a modifier.
    case _ where Self.typeKeywords.contains(token.text) && !Self.valueKeywords.contains(next): readType(token, rest)
    default: break
    }
  }

  private mutating func readImport(
    _ keyword: Lexeme, before rest: ArraySlice<Lexeme>, after earlier: ArraySlice<Lexeme>
  ) {
    // `import struct Module.Name`
    let next = rest.first?.text ?? ""
    let isScoped = Self.typeKeywords.contains(next) || Self.valueKeywords.contains(next)
    let path = isScoped ? rest.dropFirst() : rest
    let module = path.first?.text ?? ""
    imports.insert(module)
    let isExported = earlier.suffix(Self.reachOfExported).contains { $0.text == "_exported" && $0.line == keyword.line }
    if isExported { exportedImports.insert(module) }
  }

  /// Lists names as top-level or as added by an extension, if the present depth makes them so.
  private mutating func place(_ names: [String]) {
    if depth == 0 { topLevel.formUnion(names) }
    if depth == 1, isInExtension { added.formUnion(names) }
  }

  private mutating func readType(_ keyword: Lexeme, _ rest: ArraySlice<Lexeme>) {
    guard let name = rest.first else { return }
    types.formUnion([name.text] + Self.genericParameters(in: rest.dropFirst()))
    place([name.text])
    if keyword.text == "typealias" { aliases.insert(name.text) }
    guard ["class", "protocol", "typealias"].contains(keyword.text) else { return }
    parents.formUnion(rest.dropFirst().prefix { $0.text != "{" && $0.line <= name.line + 1 }.map(\.text))
  }

  private mutating func readValue(_ rest: ArraySlice<Lexeme>) {
    // A `case` in a `switch` may begin with a type.
    guard let name = rest.first, rest.dropFirst().first?.text != "." else { return }
    let bound = name.text == "(" ? rest.prefix { $0.text != ")" }.map(\.text) : [name.text]
    let names = bound + Self.furtherNames(in: rest)
    members.formUnion(names)
    place(names)
    types.formUnion(Self.genericParameters(in: rest.dropFirst()))
  }

  private mutating func readLabels(_ rest: ArraySlice<Lexeme>) {
    let head = rest.prefix { $0.text != "{" && $0.text != "}" }
    let words = Self.words(after: ["(", ","], in: head)
    // A type may follow a comma too, but a label is capitalised only if it is all capitals, such as `URL`.
    let names = words.filter { !$0.isCapitalized || $0.allSatisfy(\.isUppercase) }
    members.formUnion(names)
    place(names)
    types.formUnion(Self.genericParameters(in: rest))
    if isInExtension { addsUnnamed = true }
  }

  private mutating func readExtension(_ rest: ArraySlice<Lexeme>) {
    isInExtension = true
    let head = rest.prefix { $0.text != "{" && $0.text != "where" }
    if head.contains(where: { $0.text == ":" }) { addsUnnamed = true }
    // `[Item]` or `[Key: Value]`
    guard head.first?.text != "[" else { return extended += [["Array"], ["Dictionary"]] }
    let name = head.prefix { $0.text != ":" && !$0.text.hasPrefix("<") }.map(\.text).filter { $0 != "." }
    extended.append(name.last == "?" ? ["Optional"] : name)
  }

  private static func genericParameters(in tokens: ArraySlice<Lexeme>) -> [String] {
    guard tokens.first?.text == "<" else { return [] }
    let clause = tokens.prefix { $0.text != "(" && $0.text != "{" }
    return words(after: ["<", ",", "each"], in: clause)
  }

  private static func words(after marks: [String], in tokens: ArraySlice<Lexeme>) -> [String] {
    zip(tokens, tokens.dropFirst()).compactMap { token, next in marks.contains(token.text) ? next.text : nil }
  }

  /// The names after the first in `let a = 1, b = 2` or `case a, b`.
  private static func furtherNames(in tokens: ArraySlice<Lexeme>) -> [String] {
    var names: [String] = []
    var nesting = 0
    for (token, next) in zip(tokens, tokens.dropFirst()) {
      if ["(", "[", "{"].contains(token.text) { nesting += 1 }
      if [")", "]", "}"].contains(token.text) { nesting -= 1 }
      let isSeparator = token.text == "," && nesting == 0
      if isSeparator { names.append(next.text) }
      if next.line != token.line, !isSeparator { break }
    }
    return names
  }
}
