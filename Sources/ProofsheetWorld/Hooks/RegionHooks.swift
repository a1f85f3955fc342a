import Foundation

// Each symbol is a getter of Foundation's. Other code in this module must not call those, or the compiler would see two
// functions with one name.

private typealias LocaleGetter = @convention(thin) () -> Locale
private typealias CalendarGetter = @convention(thin) () -> Calendar
private typealias TimeZoneGetter = @convention(thin) () -> TimeZone
private typealias LanguagesGetter = @convention(thin) () -> [String]

@_silgen_name("$s20FoundationEssentials6LocaleV7currentACvgZ") @inline(never)
package func currentLocale() -> Locale {
  if let world = World.current { return world.region.locale }
  return unsafeBitCast(originalAddress("$s20FoundationEssentials6LocaleV7currentACvgZ"), to: LocaleGetter.self)()
}

@_silgen_name("$s20FoundationEssentials6LocaleV19autoupdatingCurrentACvgZ") @inline(never)
package func updatingLocale() -> Locale {
  if let world = World.current { return world.region.locale }
  let address = originalAddress("$s20FoundationEssentials6LocaleV19autoupdatingCurrentACvgZ")
  return unsafeBitCast(address, to: LocaleGetter.self)()
}

@_silgen_name("$s20FoundationEssentials6LocaleV18preferredLanguagesSaySSGvgZ") @inline(never)
package func preferredLanguages() -> [String] {
  if let world = World.current { return world.region.preferredLanguages }
  let address = originalAddress("$s20FoundationEssentials6LocaleV18preferredLanguagesSaySSGvgZ")
  return unsafeBitCast(address, to: LanguagesGetter.self)()
}

@_silgen_name("$s20FoundationEssentials8CalendarV7currentACvgZ") @inline(never)
package func currentCalendar() -> Calendar {
  if let world = World.current { return world.region.calendar }
  return unsafeBitCast(originalAddress("$s20FoundationEssentials8CalendarV7currentACvgZ"), to: CalendarGetter.self)()
}

@_silgen_name("$s20FoundationEssentials8CalendarV19autoupdatingCurrentACvgZ") @inline(never)
package func updatingCalendar() -> Calendar {
  if let world = World.current { return world.region.calendar }
  let address = originalAddress("$s20FoundationEssentials8CalendarV19autoupdatingCurrentACvgZ")
  return unsafeBitCast(address, to: CalendarGetter.self)()
}

@_silgen_name("$s20FoundationEssentials8TimeZoneV7currentACvgZ") @inline(never)
package func currentTimeZone() -> TimeZone {
  if World.current != nil { return Region.timeZone }
  return unsafeBitCast(originalAddress("$s20FoundationEssentials8TimeZoneV7currentACvgZ"), to: TimeZoneGetter.self)()
}

@_silgen_name("$s20FoundationEssentials8TimeZoneV19autoupdatingCurrentACvgZ") @inline(never)
package func updatingTimeZone() -> TimeZone {
  if World.current != nil { return Region.timeZone }
  let address = originalAddress("$s20FoundationEssentials8TimeZoneV19autoupdatingCurrentACvgZ")
  return unsafeBitCast(address, to: TimeZoneGetter.self)()
}
