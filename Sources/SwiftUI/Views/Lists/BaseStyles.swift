/// A base style is the one that a container gives to controls for which the user has set none. It is the outermost of
/// the styles for its kind of control.
extension EnvironmentValues {
  mutating func setBaseStyle<Configuration>(_ body: @escaping @MainActor (Configuration) -> some View) {
    self[StyleStack<Configuration>.self].styles.insert({ configuration, _ in body(configuration) }, at: 0)
  }

  /// For a part of a container that has set a base style already.
  mutating func replaceBaseStyle<Configuration>(_ body: @escaping @MainActor (Configuration) -> some View) {
    let others = self[StyleStack<Configuration>.self].styles.dropFirst()
    self[StyleStack<Configuration>.self].styles = Array(others)
    setBaseStyle(body)
  }
}
