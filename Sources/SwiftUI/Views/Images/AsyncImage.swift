/// - Support: placeholder
public enum AsyncImagePhase: Sendable {
  case empty
  case success(Image)
  case failure(any Error)

  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// A remote picture. No request is made: the content gets the local file that stands for it, or else a labelled
/// placeholder, as if it had loaded.
/// - Support: placeholder
public struct AsyncImage<Content: View>: View {
  public let body: Content

  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: (AsyncImagePhase) -> Content
  ) {
    body = content(url.map { .success(Image(remote: $0, scale: scale)) } ?? .empty)
  }

  public init(url: URL?, scale: CGFloat = 1) where Content == Image {
    let image = url.map { Image(remote: $0, scale: scale) } ?? Image(source: .remote)
    body = image.source == .remote ? image.resizable() : image
  }

  public init<Loaded: View, Waiting: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: (Image) -> Loaded, @ViewBuilder placeholder: () -> Waiting
  ) where Content == _ConditionalContent<Loaded, Waiting> {
    body = url.map { .first(content(Image(remote: $0, scale: scale))) } ?? .second(placeholder())
  }
}

extension Image {
  fileprivate init(remote address: URL, scale: CGFloat) {
    self.init(source: RunningApp.current.localFile(for: address).map { .file($0, scale: scale) } ?? .remote)
  }
}
