// No request leaves the process. Each fails as it would offline, unless a local file stands for its address.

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
  /// Only a request that succeeds has a response.
  public let statusCode = 200
  public var allHeaderFields: [AnyHashable: Any] { [:] }
}

/// - Support: approximate
public final class URLSessionDataTask: @unchecked Sendable {
  private let url: URL?
  private var completion: ((Data?, URLResponse?, (any Error)?) -> Void)?
  private var isCancelled = false

  fileprivate init(_ url: URL?, completion: @escaping (Data?, URLResponse?, (any Error)?) -> Void) {
    self.url = url
    self.completion = completion
  }

  public func resume() { DispatchQueue.main.async { self.complete() } }

  public func cancel() {
    isCancelled = true
    resume()
  }

  private func complete() {
    guard let completion = completion.take() else { return }
    switch isCancelled ? .failure(URLError(.cancelled)) : answer(for: url) {
    case .success(let (data, response)): completion(data, response, nil)
    case .failure(let error): completion(nil, nil, error)
    }
  }
}

private func answer(for url: URL?) -> Result<(data: Data, response: URLResponse), URLError> {
  guard let data = url.flatMap(RunningApp.current.serve) else {
    let wording = [NSLocalizedDescriptionKey: "The Internet connection appears to be offline."]
    return .failure(URLError(.notConnectedToInternet, userInfo: wording))
  }
  return .success((data, HTTPURLResponse()))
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

/// - Support: approximate
public final class URLSession: Sendable {
  public static let shared = URLSession(configuration: .default)

  public typealias DataTaskPublisher = AnyPublisher<(data: Data, response: URLResponse), URLError>

  public init(configuration: URLSessionConfiguration, delegate: AnyObject? = nil, delegateQueue: OperationQueue? = nil)
  {}

  public func dataTaskPublisher(for url: URL) -> AnyPublisher<(data: Data, response: URLResponse), URLError> {
    dataTaskPublisher(for: URLRequest(url: url))
  }
  public func dataTaskPublisher(for request: URLRequest) -> AnyPublisher<(data: Data, response: URLResponse), URLError>
  { Deferred { answer(for: request.url).publisher }.receive(on: DispatchQueue.main) }

  public func data(from url: URL, delegate: AnyObject? = nil) async throws -> (Data, URLResponse) {
    try answer(for: url).get()
  }
  public func data(for request: URLRequest, delegate: AnyObject? = nil) async throws -> (Data, URLResponse) {
    try answer(for: request.url).get()
  }
  public func upload(for request: URLRequest, from body: Data) async throws -> (Data, URLResponse) {
    try answer(for: request.url).get()
  }
  public func dataTask(with url: URL, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void)
    -> URLSessionDataTask
  { URLSessionDataTask(url, completion: completionHandler) }
  public func dataTask(
    with request: URLRequest, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
  ) -> URLSessionDataTask { URLSessionDataTask(request.url, completion: completionHandler) }
}
