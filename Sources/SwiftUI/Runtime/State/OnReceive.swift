/// Holds values back until the views are placed, when actions may run.
private final class Inbox<Value> {
  private let lock = NSLock()
  private var values: [Value] = []
  private var subscription: AnyCancellable?

  init(_ publisher: some Publisher<Value, Never>) {
    subscription = publisher.sink { [weak self] value in self?.lock.withLock { self?.values.append(value) } }
  }

  func take() -> [Value] {
    lock.withLock {
      defer { values = [] }
      return values
    }
  }
}

/// - Support: approximate
extension View {
  public func onReceive<Source: Publisher>(_ publisher: Source, perform action: @escaping (Source.Output) -> Void)
    -> some View where Source.Failure == Never
  {
    wrapping { node, context in
      // Subscribing now, before any action runs, catches what an `onAppear` sends.
      let session = context.session
      let cell = context.stateCell
      let inbox = cell.value as? Inbox<Source.Output> ?? Inbox(publisher)
      cell.value = inbox
      let observer = Observer { node in
        for value in inbox.take() { session.act(at: node.source) { action(value) } }
      }
      return TraitNode(Observer.self, observer, child: node)
    }
  }
}
