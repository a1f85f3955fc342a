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
