import Synchronization

/// The models of one container, in the order in which they were inserted. It is always in memory, and starts empty.
final class ModelStore: Observable, @unchecked Sendable {
  private struct Weak: Sendable {
    weak var store: ModelStore?
  }

  /// A model has no room for its store, so it is searched for among these.
  private static let living = Mutex<[Weak]>([])

  private let registrar = ObservationRegistrar()
  private var stored: [any PersistentModel] = []
  private var identifiers: Set<ObjectIdentifier> = []
  private var knownRelationships: [ObjectIdentifier: [ModelRelationship]] = [:]

  init() { Self.living.withLock { $0 = $0.filter { $0.store != nil } + [Weak(store: self)] } }

  static func holding(_ model: some PersistentModel) -> ModelStore? {
    living.withLock { $0 }.compactMap(\.store).last { $0.identifiers.contains(ObjectIdentifier(model)) }
  }

  var isEmpty: Bool { stored.isEmpty }

  /// A view that reads them is built again when they change.
  var models: [any PersistentModel] {
    registrar.access(self, keyPath: \.stored)
    followRelationships()
    return stored
  }

  func insert(_ model: any PersistentModel) {
    guard identifiers.insert(ObjectIdentifier(model)).inserted else { return }
    registrar.withMutation(of: self, keyPath: \.stored) {
      stored.append(model)
      followRelationships(from: stored.count - 1)
    }
  }

  /// The models that refer to it lose it. No deletion cascades.
  func delete(_ model: any PersistentModel) {
    guard identifiers.remove(ObjectIdentifier(model)) != nil else { return }
    registrar.withMutation(of: self, keyPath: \.stored) { stored.removeAll { $0 === model } }
    for other in stored {
      for relationship in relationships(of: type(of: other)) where relationship.target == type(of: model) {
        relationship.set(other, relationship.get(other).filter { $0 !== model })
      }
    }
  }

  /// Inserts the models that others refer to, and fills in the other end of each relationship.
  func followRelationships(from start: Int = 0) {
    var index = start
    while index < stored.count {
      let model = stored[index]
      let own = relationships(of: type(of: model))
      for (position, relationship) in own.enumerated() {
        let others = relationship.get(model)
        stored += others.filter { identifiers.insert(ObjectIdentifier($0)).inserted }
        guard !others.isEmpty, let inverse = inverse(at: position, of: type(of: model)) else { continue }
        for other in others {
          let held = inverse.get(other)
          let isLacking = inverse.isToMany ? !held.contains { $0 === model } : held.isEmpty
          if isLacking { inverse.set(other, held + [model]) }
        }
      }
      index += 1
    }
  }

  private func relationships(of type: any PersistentModel.Type) -> [ModelRelationship] {
    let found = knownRelationships[ObjectIdentifier(type)] ?? ModelRelationship.all(of: type)
    knownRelationships[ObjectIdentifier(type)] = found
    return found
  }

  /// The only property that leads back, if the two types have no other relationship.
  private func inverse(at position: Int, of type: any PersistentModel.Type) -> ModelRelationship? {
    let target = relationships(of: type)[position].target
    let isOfOneType = target == type
    let forwardCount = relationships(of: type).count { $0.target == target }
    let back = relationships(of: target).enumerated().filter { $1.target == type && !(isOfOneType && $0 == position) }
    guard let only = back.first else { return nil }
    if back.count == 1, isOfOneType || forwardCount == 1 { return only.element }
    RunningApp.current.warn("'\(type)' and '\(target)' have several relationships, so none has its inverse filled in.")
    return nil
  }
}
