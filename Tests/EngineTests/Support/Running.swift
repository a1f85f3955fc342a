import Foundation
import Proofsheet

extension Matrix {
  /// One cell on a device, after steps that are written as the command takes them.
  static func phone(
    _ steps: [String] = [], wait: TimeInterval = 1, device: String = "iphone-17", os: OSVersion = .iOS18
  )
    throws -> Matrix
  {
    var matrix = Matrix(devices: [try Device(device)], typeSizes: [.large])
    matrix.steps = try steps.map(Step.init(parsing:))
    matrix.wait = wait
    matrix.systems = [os]
    return matrix
  }
}

/// The cell that an iPhone 17 shows after some steps.
@MainActor func run(
  _ steps: String..., wait: TimeInterval = 1, @ViewBuilder content: @escaping @MainActor () -> some View
)
  throws -> Cell
{
  try layOut(Proof("test", content: content), .phone(steps, wait: wait))
}

/// A view with one piece of state.
struct Stateful<Value, Content: View>: View {
  @State private var value: Value
  private let content: (Binding<Value>) -> Content

  init(_ initial: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    _value = State(wrappedValue: initial)
    self.content = content
  }

  var body: some View { content($value) }
}
