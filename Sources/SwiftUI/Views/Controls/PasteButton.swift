/// The system's button for pasting.
/// - Support: approximate
public struct PasteButton: View {
  private let paste: @MainActor ([Any]) -> Void

  public init<Payload>(payloadType: Payload.Type, onPaste: @escaping ([Payload]) -> Void) {
    paste = { values in onPaste(values.compactMap { $0 as? Payload }) }
  }

  public var body: some View {
    Button(input: .paste(paste), label: Label(._system("Paste"), systemImage: "doc.on.clipboard")) {}
      .buttonStyle(.borderedProminent)
  }
}
