/// Makes no picture.
/// - Support: inert
@MainActor @preconcurrency public final class ImageRenderer<Content: View>: ObservableObject {
  public var content: Content
  public var scale: CGFloat = 1
  public var proposedSize = ProposedViewSize.unspecified
  public var isOpaque = false
  public var uiImage: UIImage? { nil }

  public init(content: Content) { self.content = content }
}
