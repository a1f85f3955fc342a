import SwiftUI

/// Reads a condition's situation from the environment.
@propertyWrapper struct CurrentSituation: DynamicProperty {
  @Environment(\.horizontalSizeClass) private var sizeClass
  @Environment(\.verticalSizeClass) private var verticalSizeClass
  @Environment(\.dynamicTypeSize) private var typeSize

  var wrappedValue: StackCondition.Situation {
    .init(sizeClass: sizeClass, verticalSizeClass: verticalSizeClass, typeSize: typeSize)
  }
}

extension StackCondition.Situation {
  func with(_ measures: StackCondition.Measures?) -> Self {
    var situation = self
    situation.measures = measures ?? .init()
    return situation
  }
}
