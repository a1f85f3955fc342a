/// A wrapped UIKit view. The command leaves out the code that makes and updates it.
@MainActor @preconcurrency public protocol UIViewRepresentable: View {}

@MainActor @preconcurrency public protocol UIViewControllerRepresentable: View {}

extension UIViewRepresentable {
  public var body: some View { Placeholder(wrapping: Self.self) }
}

extension UIViewControllerRepresentable {
  public var body: some View { Placeholder(wrapping: Self.self) }
}

extension Placeholder {
  fileprivate init(wrapping type: Any.Type) {
    let name = "\(type)".prefix { $0 != "<" }
    self.init(label: String(name), warning: "'\(name)' wraps a UIKit view, so a placeholder is drawn.")
  }
}
