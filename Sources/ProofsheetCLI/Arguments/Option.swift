/// An option as `--help` lists it. One without a value's name is a flag.
struct Option: Sendable {
  let name: String
  let value: String?
  let help: String

  init(_ name: String, _ value: String? = nil, help: String) {
    self.name = name
    self.value = value
    self.help = help
  }

  var isFlag: Bool { value == nil }
  /// The name without its dashes, as a settings file has it.
  var key: String { String(name.trimmingPrefix("--")) }
  /// Such as "--out DIR".
  var usage: String { value.map { "\(name) \($0)" } ?? name }
}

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
    Option("--os", "LIST", help: "The look of iOS 18,26 (default: 18, unless the project needs 26)"),
    Option("--bold-text", "LIST", help: "off,on"),
    Option("--scale", "NUMBER", help: "Pixels per point (default: the device's, or 2)"),
    Option("--scroll-offset", "POINTS", help: "Scrolls each scroll view this far, and shows its indicator"),
    Option("--do", "STEP", help: "Such as 'tap Add', 'set Name=Ada', 'scroll Total' or 'wait 5'; may be repeated"),
    Option("--wait", "SECONDS", help: "Virtual time before the picture and after each step (default: 1)"),
    Option("--now", "DATE", help: "The clock, in ISO 8601, or real (default: 2025-06-09T09:41:00Z)"),
    Option(
      "--remote", "URL=FILE", help: "A local file for a remote image or request; * matches any text; may be repeated"),
    Option("--fonts", "DIR", help: "A folder of fonts for Font.custom; may be repeated"),
    Option("--system-font", "FONT", help: "Replaces Inter: a font file, or a family from --fonts"),
    .root, .exclude, .strict, .sandbox,
    Option("--timeout", "SECONDS", help: "Gives up on a preview when one cell takes longer (default: 20)"),
  ]

  static let root = Option(
    "--root", "DIR", help: "The project's folder (default: the nearest with a Package.swift, an Xcode project or .git)")
  static let exclude = Option("--exclude", "GLOB", help: "Inputs to pass over, such as 'Vendor/**'; may be repeated")
  static let strict = Option(
    "--strict", help: "Gives status 1 if a picture has a gap: a known difference from its source")
  static let sandbox = Option("--sandbox", help: "Runs with no network, and with only the outputs writable")
  static let watch = Option("--watch", help: "Draws again whenever something that a preview needs is saved")
  static let shard = Option(
    "--shard", "N/COUNT", help: "Only the Nth of COUNT equal shares of the previews, such as 2/8")
  static let json = Option("--json", help: "Prints JSON")
  static let out = Option("--out", "DIR", help: "The folder to write to (default: output)")
}
