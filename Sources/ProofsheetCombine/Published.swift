/// A model's property that publishes each value just before it takes it.
/// - Support: approximate
@propertyWrapper public struct Published<Value> {
  final class Storage {
    var value: Value
    let changes = PassthroughSubject<Value, Never>()
    var feeds: [AnyCancellable] = []

    init(_ value: Value) { self.value = value }

    func set(_ new: Value) {
      changes.send(new)
      value = new
    }
  }

  public struct Publisher: _DerivedPublisher {
    public typealias Output = Value
    public typealias Failure = Never
    let storage: Storage

    public var _source: AnyPublisher<Value, Never> { storage.changes.prepend(storage.value) }
  }

  private let storage: Storage

  public init(wrappedValue: Value) { storage = Storage(wrappedValue) }
  public init(initialValue: Value) { storage = Storage(initialValue) }

  @available(*, unavailable, message: "@Published is only available on properties of classes")
  public var wrappedValue: Value {
    get { storage.value }
    set { storage.set(newValue) }
  }

  /// The setter is there for `assign(to: &$value)`.
  public var projectedValue: Publisher {
    get { Publisher(storage: storage) }
    set {}
  }

  public static subscript<Owner: AnyObject>(_enclosingInstance owner: Owner,
    wrapped wrapped: ReferenceWritableKeyPath<Owner, Value>,
    storage path: ReferenceWritableKeyPath<Owner, Published<Value>>
  ) -> Value {
    get { owner[keyPath: path].storage.value }
    set {
      (owner as? any ObservableObject)?.announceChange()
      owner[keyPath: path].storage.set(newValue)
    }
  }
}
