// The types of Core Location that models mention.

/// - Support: inert
public typealias CLLocationDegrees = Double

/// - Support: inert
public struct CLLocationCoordinate2D: Sendable {
  public var latitude, longitude: CLLocationDegrees

  public init(latitude: CLLocationDegrees = 0, longitude: CLLocationDegrees = 0) {
    self.latitude = latitude
    self.longitude = longitude
  }
}

/// - Support: inert
public final class CLLocation: Hashable, Sendable {
  public let coordinate: CLLocationCoordinate2D

  public init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
    coordinate = .init(latitude: latitude, longitude: longitude)
  }
  public static func == (a: CLLocation, b: CLLocation) -> Bool { a === b }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
