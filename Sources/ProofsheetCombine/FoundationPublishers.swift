import Foundation

extension Timer {
  /// It never fires, since a picture is of one moment.
  public final class TimerPublisher: ConnectablePublisher, _DerivedPublisher, Sendable {
    public typealias Output = Date
    public typealias Failure = Never
    public let interval: TimeInterval

    public init(interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode) {
      self.interval = interval
    }
    public var _source: AnyPublisher<Date, Never> { .silent }
    public func connect() -> any Cancellable { AnyCancellable {} }
  }

  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
  ) -> TimerPublisher { TimerPublisher(interval: interval, runLoop: runLoop, mode: mode) }
}

extension NotificationCenter {
  public struct Publisher: _DerivedPublisher {
    public typealias Output = Notification
    public typealias Failure = Never
    public let center: NotificationCenter
    public let name: Notification.Name
    public let object: AnyObject?

    public var _source: AnyPublisher<Notification, Never> {
      AnyPublisher { send, _ in
        nonisolated(unsafe) let send = send
        let token = center.addObserver(forName: name, object: object, queue: nil) { send($0) }
        return AnyCancellable { center.removeObserver(token) }
      }
    }
  }

  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    Publisher(center: self, name: name, object: object)
  }
}
