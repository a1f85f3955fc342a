/// What the command puts in place of a view that needs a framework which is not here.
public struct _OmittedView {
  private let name: String

  public init(_ name: String) { self.name = name }
}

extension _OmittedView: View {
  public var body: some View {
    Placeholder(
      label: name,
      warning: "A view in \(name).swift needs a framework that Proofsheet lacks, so a placeholder is drawn.")
  }
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// What the command puts in place of a missing framework's type, where no value of it is needed.
@dynamicMemberLookup public struct _OmittedType: Hashable, Codable, Sendable {
  public subscript(dynamicMember name: String) -> String { "" }
}

/// What the command puts in place of any other result. Text, fonts, colours and numbers have plain stand-ins.
public func _omittedValue<Value>(_ file: String) -> Value {
  let standIns: [Any] = [
    (), "", 0, 0.0, CGFloat(0), Float(0), Font.body, UIFont.systemFont(ofSize: 17), Color.gray, UIColor.gray,
    LocalizedStringKey(""), Text(verbatim: ""), AttributedString(), UIImage(),
  ]
  let cause = "Code in \(file).swift was left out, because it needs a framework that Proofsheet lacks"
  let silent = (Value.self as? any Silenceable.Type).map { $0.silent as Any }
  guard let value = (silent ?? standIns.first { type(of: $0) == Value.self }).flatMap({ $0 as? Value }) else {
    fatalError(cause)
  }
  AppResources.warn(
    "\(cause), so \(silent == nil ? "a plain \(Value.self)" : "a silent publisher") stands in for its result.")
  return value
}

private protocol Silenceable {
  static var silent: Self { get }
}

extension AnyPublisher: Silenceable {}
