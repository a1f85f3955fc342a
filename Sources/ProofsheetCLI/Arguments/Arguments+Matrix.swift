import Proofsheet

extension Option {
  /// The options of every command that takes previews.
  static let shared = [
    Option("--preview", "NAME", help: "Only this preview; an unnamed one has its file's base name"),
    Option("--widths", "LIST", help: "Points: 320,402,744, or every whole width of 320...1366"),
    Option("--height", "POINTS", help: "Without it, a cell is as tall as its content"),
    Option("--devices", "LIST", help: "Such as iphone-17,ipad-mini-landscape-half; see 'proofsheet devices'"),
    Option("--type-sizes", "LIST", help: "Such as large,XXL,accessibility3, a range such as large...AX2, or all"),
    Option("--size-class", "CLASS", help: "compact or regular (default: the device's, or regular from 660 pt)"),
    Option("--appearances", "LIST", help: "light,dark"),
    Option("--directions", "LIST", help: "ltr,rtl (default: the locale's)"),
    Option("--locales", "LIST", help: "Such as en,de; pseudo lengthens every localisable string"),
    Option("--bold-text", "LIST", help: "off,on"),
    Option("--scale", "NUMBER", help: "Pixels per point (default: the device's, or 2)"),
    Option("--scroll-offset", "POINTS", help: "Scrolls each scroll view this far, and shows its indicator"),
    Option("--fonts", "DIR", help: "A folder of fonts for Font.custom; may be repeated"),
    Option("--system-font", "FONT", help: "Replaces Inter: a font file, or a family from --fonts"),
    .root, .exclude, .strict,
    Option("--timeout", "SECONDS", help: "Gives up on a preview when one cell takes longer (default: 20)"),
  ]

  static let root = Option(
    "--root", "DIR", help: "The project's folder (default: the nearest with a Package.swift, an Xcode project or .git)")
  static let exclude = Option("--exclude", "GLOB", help: "Inputs to pass over, such as 'Vendor/**'; may be repeated")
  static let strict = Option(
    "--strict", help: "Gives status 1 if a picture has a gap: a known difference from its source")
  static let shard = Option(
    "--shard", "N/COUNT", help: "Only the Nth of COUNT equal shares of the previews, such as 2/8")
  static let json = Option("--json", help: "Prints JSON")
  static let out = Option("--out", "DIR", help: "The folder to write to (default: output)")
}

extension Arguments {
  func matrix() throws -> Matrix {
    var matrix = Matrix(
      widths: try list("--widths").flatMap(Self.widths), height: try number("--height").map { CGFloat($0) },
      devices: try list("--devices").map(Device.init), typeSizes: try list("--type-sizes").flatMap(Self.typeSizes),
      sizeClass: try choices("--size-class", from: ["compact": UserInterfaceSizeClass.compact, "regular": .regular])
        .last,
      directions: try choices("--directions", from: ["ltr": LayoutDirection.leftToRight, "rtl": .rightToLeft]),
      scale: try number("--scale").map { CGFloat($0) },
      fonts: Fonts(folders: texts("--fonts"), systemFont: text("--system-font")))
    if has("--appearances") {
      matrix.appearances = try choices("--appearances", from: ["light": .light, "dark": .dark])
    }
    if has("--bold-text") { matrix.boldText = try choices("--bold-text", from: ["off": false, "on": true]) }
    if has("--locales") { matrix.locales = try list("--locales").map(Self.locale) }
    matrix.scrolling = Scrolling(
      offset: try number("--scroll-offset", in: 0...1e6).map { CGFloat($0) }, showsWholeContent: has("--scroll-content")
    )
    matrix.reducesMotion = has("--reduce-motion")
    try matrix.validate()
    return matrix
  }

  /// The index is from 0.
  func shard() throws -> (index: Int, count: Int) {
    guard let text = text("--shard") else { return (0, 1) }
    let numbers = text.split(separator: "/", omittingEmptySubsequences: false).map {
      Int($0.trimmingCharacters(in: .whitespaces)) ?? 0
    }
    guard numbers.count == 2, numbers[0] >= 1, numbers[0] <= numbers[1] else {
      throw ProofsheetError("'\(text)' is not a shard. Give N/COUNT with N from 1 to COUNT, such as 2/8.")
    }
    return (numbers[0] - 1, numbers[1])
  }

  private static func ends(ofRange text: String, separators: [String]) -> (String, String)? {
    guard
      let parts = separators.lazy.map({ text.components(separatedBy: $0) }).first(where: {
        $0.count == 2 && !$0.contains("")
      })
    else { return nil }
    return (parts[0], parts[1])
  }

  private static func widths(_ text: String) throws -> [CGFloat] {
    guard let (first, last) = ends(ofRange: text, separators: ["...", "…", "..", "-", "–"]) else {
      return try text.split(separator: " ").filter { $0 != "pt" }.map {
        CGFloat(try number(String($0), for: "--widths"))
      }
    }
    let low = try number(first, for: "--widths")
    let high = try number(last, for: "--widths")
    try Matrix(widths: [low, high]).validate()
    guard low.rounded(.up) <= high else {
      throw ProofsheetError("The range of widths '\(text)' is empty. Did you mean '\(high.label)...\(low.label)'?")
    }
    return (Int(low.rounded(.up))...Int(high)).map { CGFloat($0) }
  }

  private static func typeSizes(_ text: String) throws -> [DynamicTypeSize] {
    if text.lowercased() == "all" { return DynamicTypeSize.allCases }
    guard let (first, last) = ends(ofRange: text, separators: ["...", "…", ".."]) else {
      return [try DynamicTypeSize(parsing: text)]
    }
    let ends = try [first, last].map(DynamicTypeSize.init(parsing:)).sorted()
    return DynamicTypeSize.allCases.filter((ends[0]...ends[1]).contains)
  }

  private static func locale(_ text: String) throws -> String {
    if text.lowercased() == "pseudo" { return "pseudo" }
    guard let match = text.wholeMatch(of: /([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8})*)(?:\.[A-Za-z0-9-]+)?/) else {
      throw ProofsheetError("'\(text)' is not a locale. Use an identifier such as de or pt-BR, or pseudo.")
    }
    return match.1.lowercased() + match.2.replacingOccurrences(of: "_", with: "-")
  }
}
