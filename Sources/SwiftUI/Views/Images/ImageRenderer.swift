/// Makes no picture.
/// - Support: inert
@MainActor @preconcurrency public final class ImageRenderer<Content: View>: ObservableObject {
  public var content: Content
  public var scale: CGFloat = 1
  public var proposedSize = ProposedViewSize.unspecified
  public var isOpaque = false
  public var uiImage: UIImage? {
    RunningApp.current.warn("'ImageRenderer' makes no picture, and gives nil.")
    return nil
  }

  public init(content: Content) { self.content = content }
}
