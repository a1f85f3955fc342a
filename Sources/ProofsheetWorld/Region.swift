import Foundation

/// What a device's settings tell Foundation.
package struct Region: Sendable {
  package static let standard = Region(Locale(identifier: "en_US"))
  static let timeZone = TimeZone.gmt

  let locale: Locale

  package init(_ locale: Locale) { self.locale = locale }

  var calendar: Calendar {
    var calendar = locale.calendar
    calendar.timeZone = Self.timeZone
    return calendar
  }

  var preferredLanguages: [String] { [locale.identifier(.bcp47)] }
}
