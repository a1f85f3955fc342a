/// The models in the environment, nearest last. It is a list so that a subclass can stand in for its base.
private struct Models: EnvironmentGroup {
  var all: [AnyObject] = []
}

extension EnvironmentValues {
  func object<Object>() -> Object? { self[Models.self].all.last { $0 is Object } as? Object }

  /// Adds another environment's models, as the nearer ones.
  mutating func addModels(of other: EnvironmentValues) { self[Models.self].all += other[Models.self].all }

  public subscript<Object: AnyObject & Observable>(type: Object.Type) -> Object? {
    get { object() }
    set {
      var models = self[Models.self]
      models.all.removeAll { $0 is Object }
      if let newValue { models.all.append(newValue) }
      self[Models.self] = models
    }
  }
}

extension Environment {
  public init(_ type: Value.Type) where Value: AnyObject & Observable {
    self.init { $0[type] ?? missingModel(modifier: "environment") as Value }
  }

  public init<Object: AnyObject & Observable>(_ type: Object.Type) where Value == Object? { self.init { $0[type] } }
}

/// - Support: exact
extension View {
  public func environmentObject(_ object: some ObservableObject) -> some View {
    changingContext { context in
      let object = context.lasting(object)
      context.environment[Models.self].all.append(object)
    }
  }
  public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
    changingContext { context in
      let object = object.map(context.lasting)
      context.environment[Object.self] = object
    }
  }
}
