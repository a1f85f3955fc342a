/// A type with a plain value that can stand for one which left-out code would have made.
protocol Blankable {
  static var blank: Self { get }
}

extension String: Blankable {
  /// Visible, so that a text which is missing does not pass for an empty one.
  static var blank: String { "…" }
}

extension Array: Blankable { static var blank: Self { [] } }
extension Dictionary: Blankable { static var blank: Self { [:] } }
extension Set: Blankable { static var blank: Self { [] } }
extension Optional: Blankable { static var blank: Self { nil } }
extension AnyPublisher: Blankable { static var blank: Self { .silent } }
extension AsyncStream: Blankable { static var blank: Self { Self { $0.finish() } } }
extension Binding: Blankable {
  static var blank: Self {
    guard let value = BlankValue.make(Value.self) else { BlankValue.stop() }
    return .constant(value)
  }
}

extension BlankValue {
  /// Values of the types that are not generic. Each is made only when it is asked for.
  static func common(_ type: Any.Type) -> Any? {
    switch type {
    case is Bool.Type: false
    case is Character.Type: Character(.blank)
    case is Substring.Type: Substring(String.blank)
    case is AttributedString.Type: AttributedString(String.blank)
    case is LocalizedStringKey.Type: LocalizedStringKey(.blank)
    case is LocalizedStringResource.Type: LocalizedStringResource(stringLiteral: .blank)
    case is Text.Type: Text(verbatim: .blank)
    case is Data.Type: Data()
    case is Date.Type: Date(timeIntervalSinceReferenceDate: 0)
    // Nothing can be read there, and nothing written.
    case is URL.Type: URL(filePath: "/dev/null/nonexistent")
    case is Locale.Type: Locale.current
    case is Calendar.Type: Calendar.current
    case is TimeZone.Type: TimeZone.gmt
    case is Bundle.Type: Bundle.main
    case is UserDefaults.Type: UserDefaults.standard
    case is NSObject.Type where type == NSObject.self: NSObject()
    case is ObservationRegistrar.Type: ObservationRegistrar()
    case is Color.Type: Color.gray
    case is UIColor.Type: UIColor.gray
    case is AnyShapeStyle.Type: AnyShapeStyle(Color.gray)
    case is Font.Type: Font.body
    case is UIFont.Type: UIFont.systemFont(ofSize: UIFont.labelFontSize)
    case is Image.Type: Image(source: .leftOut)
    case is UIImage.Type: UIImage(.leftOut)
    case is Animation.Type: Animation.default
    case is AnyTransition.Type: AnyTransition.identity
    case is AnyView.Type: MainActor.assumeIsolated { Unchecked(value: AnyView(_Missing<Void>.blank)) }.value
    case _ where type == (any Error).self || type == Any.self || type == (any View).self: _Missing<Void>.blank
    default: nil
    }
  }

  private struct Unchecked: @unchecked Sendable {
    let value: Any
  }
}
