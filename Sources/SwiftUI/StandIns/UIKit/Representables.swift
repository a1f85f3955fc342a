/// A wrapped UIKit view. The command leaves out the code that makes and updates it.
/// - Support: placeholder
@MainActor @preconcurrency public protocol UIViewRepresentable: View {}

/// - Support: placeholder
@MainActor @preconcurrency public protocol UIViewControllerRepresentable: View {}

extension UIViewRepresentable {
  public var body: some View { placeholder(for: Self.self) }
}

extension UIViewControllerRepresentable {
  public var body: some View { placeholder(for: Self.self) }
}

@MainActor private func placeholder(for type: Any.Type) -> some View {
  let name = String("\(type)".prefix { $0 != "<" })
  return Placeholder(label: name).changingContext {
    $0.warn("'\(name)' wraps a UIKit view, so a placeholder is drawn.", kind: .placeholder)
  }
}
