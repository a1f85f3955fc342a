import Synchronization

/// The command writes these in place of Foundation's, so that it can empty all defaults between cells.
extension UserDefaults {
  private static let suiteNames = Mutex<Set<String>>([])
  private static let scratch = Atomic(false)

  /// Whether they are emptied between cells. In a test's process they are not.
  package static var areScratch: Bool {
    get { scratch.load(ordering: .relaxed) }
    set { scratch.store(newValue, ordering: .relaxed) }
  }

  public convenience init?(_suiteName name: String?) {
    self.init(suiteName: name)
    if let name { Self.suiteNames.withLock { _ = $0.insert(name) } }
  }

  /// Foundation has no way to forget what is registered.
  public func _register(defaults: [String: Any]) {
    for (key, value) in defaults where object(forKey: key) == nil { set(value, forKey: key) }
  }

  package static func emptyAll() {
    let suites = suiteNames.withLock { $0 }.compactMap { UserDefaults(suiteName: $0) }
    for store in [standard] + suites {
      for key in store.dictionaryRepresentation().keys { store.removeObject(forKey: key) }
    }
  }
}
