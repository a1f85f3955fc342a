/// What the command puts in place of a superclass or a protocol from a framework that is not here.
public protocol _Omitted {}

/// What the command puts in place of a view that needs such a framework.
@MainActor public func _omittedView(_ name: String) -> some View {
  Placeholder(
    label: name, warning: "A view in \(name).swift needs a framework that Proofsheet lacks, so a placeholder is drawn.")
}
