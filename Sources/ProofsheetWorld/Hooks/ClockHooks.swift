import Foundation

private let realClockTime: @convention(c) (clockid_t, UnsafeMutablePointer<timespec>) -> Int32 =
  original("clock_gettime")
private let realTimeOfDay: @convention(c) (UnsafeMutablePointer<timeval>?, UnsafeMutableRawPointer?) -> Int32 =
  original("gettimeofday")
private let realSleep: @convention(c) (UInt32) -> UInt32 = original("sleep")

extension World {
  /// How long the device has been on when a run begins.
  private static let uptimeAtStart = Duration.seconds(3_600)

  var uptime: Duration { Self.uptimeAtStart + agenda.readClock() }
  var timeSince1970: Duration { .seconds(start.timeIntervalSince1970) + agenda.readClock() }
}

extension Duration {
  /// The whole seconds, and the rest in units of some length.
  fileprivate func split(into unit: Duration) -> (seconds: Int, rest: Int) {
    (Int(components.seconds), Int(components.attoseconds / unit.components.attoseconds))
  }
}

@_cdecl("clock_gettime") package func virtualClockTime(_ clock: clockid_t, _ time: UnsafeMutablePointer<timespec>)
  -> Int32
{
  guard let world = World.current else { return realClockTime(clock, time) }
  let reading: Duration
  switch clock {
  case CLOCK_REALTIME: reading = world.timeSince1970
  case CLOCK_MONOTONIC, CLOCK_MONOTONIC_RAW, CLOCK_BOOTTIME: reading = world.uptime
  default: return realClockTime(clock, time)
  }
  (time.pointee.tv_sec, time.pointee.tv_nsec) = reading.split(into: .nanoseconds(1))
  return 0
}

@_cdecl("gettimeofday") package func virtualTimeOfDay(
  _ time: UnsafeMutablePointer<timeval>?, _ zone: UnsafeMutableRawPointer?
) -> Int32 {
  guard let world = World.current else { return realTimeOfDay(time, zone) }
  let reading = world.timeSince1970.split(into: .microseconds(1))
  time?.pointee = timeval(tv_sec: reading.seconds, tv_usec: reading.rest)
  return 0
}

@_cdecl("sleep") package func virtualSleep(_ seconds: UInt32) -> UInt32 {
  guard let world = World.current else { return realSleep(seconds) }
  world.agenda.sleep(for: .seconds(seconds))
  return 0
}
