// swift-format-ignore: AlwaysUseLowerCamelCase
/// What the command rewrites `#available(iOS major.minor, *)` to. On Linux the compiler takes every such test for true.
public func _isAvailable(_ major: Int, _ minor: Int) -> Bool {
  // A look stands for the first release of its version.
  (major, minor) <= (RunningApp.current.environment.systemVersion.rawValue, 0)
}
