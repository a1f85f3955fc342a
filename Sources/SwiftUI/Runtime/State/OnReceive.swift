/// Holds values back until the views are placed, when actions may run.
private final class Inbox<Value> {
  private let lock = NSLock()
  private var values: [Value] = []
  private var subscription: AnyCancellable?
  private let timer: Timer.TimerPublisher?

  init(_ publisher: some Publisher<Value, Never>, cell: StateCell) {
    timer = publisher.timer
    subscription = publisher.sink { [weak self, weak cell] value in
      self?.lock.withLock { self?.values.append(value) }
      cell?.announceChange()
    }
  }

  /// False for a timer that an action has put in the old one's place. One that a body has only made again joins the old.
  @MainActor func carriesOn(with publisher: some Publisher<Value, Never>, in session: Session) -> Bool {
    guard let timer, let new = publisher.timer, new !== timer else { return true }
    guard session.isNew(new), new.interval == timer.interval else { return false }
    new.join(timer)
    return true
  }

  func take() -> [Value] {
    lock.withLock {
      defer { values = [] }
      return values
    }
  }
}

extension Publisher {
  fileprivate var timer: Timer.TimerPublisher? {
    self as? Timer.TimerPublisher ?? (self as? Publishers.Autoconnect<Timer.TimerPublisher>)?.upstream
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
      let old = cell.value as? Inbox<Source.Output>
      let kept = old?.carriesOn(with: publisher, in: session) == true ? old : nil
      let inbox = kept ?? Inbox(publisher, cell: cell)
      cell.value = inbox
      let observer = Observer { node in
        for value in inbox.take() { session.act(at: node.source) { action(value) } }
      }
      return TraitNode(Observer.self, observer, child: node)
    }
  }
}
