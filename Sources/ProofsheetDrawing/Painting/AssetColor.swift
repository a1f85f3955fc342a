/// A colour as an asset catalog describes it.
package enum AssetColor: Sendable {
  package enum Space: Sendable {
    case sRGB, linear, displayP3
  }

  /// In an extended space, a part may lie outside 0 to 1.
  case components(Space, red: Double, green: Double, blue: Double, alpha: Double)
  /// One of the system's, such as "systemOrangeColor".
  case reference(String)
  /// The set has no colour, like the accent colour of a new project.
  case unset
}
