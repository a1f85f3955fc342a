import Foundation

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
