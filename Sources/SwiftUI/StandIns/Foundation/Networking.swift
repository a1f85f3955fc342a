// Drawing makes no request. These let view models compile: an awaited request fails, and a callback never comes.

/// - Support: inert
public struct URLRequest: Hashable, Sendable {
  public var url: URL?
  public var httpMethod: String?
  public var httpBody: Data?
  public var timeoutInterval: TimeInterval
  public var allHTTPHeaderFields: [String: String]? = [:]

  public init(url: URL, timeoutInterval: TimeInterval = 60) {
    self.url = url
    self.timeoutInterval = timeoutInterval
  }
  public mutating func setValue(_ value: String?, forHTTPHeaderField field: String) {
    allHTTPHeaderFields?[field] = value
  }
  public mutating func addValue(_ value: String, forHTTPHeaderField field: String) {
    setValue(value, forHTTPHeaderField: field)
  }
}

/// - Support: inert
public class URLResponse: @unchecked Sendable {}

/// - Support: inert
public final class HTTPURLResponse: URLResponse, @unchecked Sendable {
  public let statusCode = 0
  public var allHeaderFields: [AnyHashable: Any] { [:] }
}

/// - Support: inert
public final class URLSessionDataTask: Sendable {
  public func resume() {}
  public func cancel() {}
}

/// - Support: inert
public final class URLSessionConfiguration {
  public static var `default`: URLSessionConfiguration { URLSessionConfiguration() }
  public static var ephemeral: URLSessionConfiguration { URLSessionConfiguration() }

  // Apple's defaults: a minute and a week.
  public var timeoutIntervalForRequest: TimeInterval = 60
  public var timeoutIntervalForResource: TimeInterval = 604_800
  public var waitsForConnectivity = false
  public var httpAdditionalHeaders: [AnyHashable: Any]?
}

/// - Support: inert
public final class URLSession: Sendable {
  public static let shared = URLSession(configuration: .default)

  public typealias DataTaskPublisher = AnyPublisher<(data: Data, response: URLResponse), URLError>

  public init(configuration: URLSessionConfiguration, delegate: AnyObject? = nil, delegateQueue: OperationQueue? = nil)
  {}

  public func dataTaskPublisher(for url: URL) -> AnyPublisher<(data: Data, response: URLResponse), URLError> { .silent }
  public func dataTaskPublisher(for request: URLRequest) -> AnyPublisher<(data: Data, response: URLResponse), URLError>
  { .silent }

  public func data(from url: URL, delegate: AnyObject? = nil) async throws -> (Data, URLResponse) {
    throw URLError(.notConnectedToInternet)
  }
  public func data(for request: URLRequest, delegate: AnyObject? = nil) async throws -> (Data, URLResponse) {
    throw URLError(.notConnectedToInternet)
  }
  public func upload(for request: URLRequest, from body: Data) async throws -> (Data, URLResponse) {
    throw URLError(.notConnectedToInternet)
  }
  public func dataTask(with url: URL, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void)
    -> URLSessionDataTask
  { URLSessionDataTask() }
  public func dataTask(
    with request: URLRequest, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
  ) -> URLSessionDataTask { URLSessionDataTask() }
}
