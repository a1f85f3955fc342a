// swift-format-ignore: TypeNamesShouldBeCapitalized
/// What the command writes in place of a type that is not here. `Tag` is a tuple that has the type's name as a label,
/// which keeps different types apart, and equal ones equal in every module.
///
/// It has the common conformances, so a declaration that holds one compiles as it is. As a view, it is a placeholder.
public final class _Missing<Tag>: Sendable {
  private let label: String

  init(label: String) { self.label = label }
}

extension _Missing: Hashable, Comparable, Identifiable, Error, Observable, ObservableObject, CustomStringConvertible {
  public static func == (a: _Missing, b: _Missing) -> Bool { true }
  public static func < (a: _Missing, b: _Missing) -> Bool { false }
  public func hash(into hasher: inout Hasher) {}
  public var description: String { .blank }
}

extension _Missing: Codable {
  public convenience init(from decoder: any Decoder) {
    RunningApp.current.warn("A value of a type that is not here was decoded, so it is empty.")
    self.init(label: "")
  }

  public func encode(to encoder: any Encoder) {}
}

extension _Missing: View, ToolbarContent {
  public var body: some View { Placeholder(label: label) }
}

extension _Missing: Blankable, _DefaultModel {
  public static func _makeDefault() -> AnyObject { blank }
  static var blank: Self { Self(label: "") }
}
