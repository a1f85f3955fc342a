/// Foundation has none on Linux. It holds nothing.
/// - Support: inert
open class NSItemProvider {
  public var suggestedName: String?

  public init() {}
  public init(object: Any) {}
  public init(item: Any?, typeIdentifier: String?) {}
  public init?(contentsOf url: URL?) {}

  public func hasItemConformingToTypeIdentifier(_ identifier: String) -> Bool { false }
  public func canLoadObject(ofClass type: Any.Type) -> Bool { false }
  @discardableResult public func loadObject<Object>(
    ofClass type: Object.Type, completionHandler: @escaping (Object?, (any Error)?) -> Void
  ) -> Progress { Progress(totalUnitCount: 0) }
  public func loadItem(
    forTypeIdentifier identifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: ((Any?, (any Error)?) -> Void)? = nil
  ) {}
}
