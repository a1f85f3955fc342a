/// - Support: placeholder
public enum AsyncImagePhase: Sendable {
  case empty
  case success(Image)
  case failure(any Error)

  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// A remote picture. No request is made: the content gets a labelled placeholder as if it had loaded.
/// - Support: placeholder
public struct AsyncImage<Content: View>: View {
  public let body: Content

  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: (AsyncImagePhase) -> Content
  ) {
    body = content(url == nil ? .empty : .success(Image(source: .remote)))
  }

  public init(url: URL?, scale: CGFloat = 1) where Content == Image { body = Image(source: .remote).resizable() }

  public init<Loaded: View, Waiting: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: (Image) -> Loaded, @ViewBuilder placeholder: () -> Waiting
  ) where Content == _ConditionalContent<Loaded, Waiting> {
    body = url == nil ? .second(placeholder()) : .first(content(Image(source: .remote)))
  }
}
