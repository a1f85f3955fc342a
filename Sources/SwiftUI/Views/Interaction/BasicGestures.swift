/// - Support: exact
public struct TapGesture: Gesture, Recognizing {
  public typealias Value = Void

  let recognizer: Recognizer<Void>

  public init(count: Int = 1) { recognizer = Recognizer(touches: [count > 1 ? .repeatedTap : .tap]) { _ in () } }
}

/// - Support: exact
public struct SpatialTapGesture: Gesture, Recognizing {
  public struct Value: Equatable, Sendable {
    public var location: CGPoint
  }

  let recognizer: Recognizer<Value>

  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
    recognizer = Recognizer(touches: [count > 1 ? .repeatedTap : .tap]) {
      Value(location: $0.location(in: coordinateSpace))
    }
  }
}

/// - Support: exact
public struct LongPressGesture: Gesture, Recognizing {
  public typealias Value = Bool

  let recognizer = Recognizer(touches: [.hold]) { _ in true }

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

/// One that needs no distance takes a tap.
/// - Support: approximate
public struct DragGesture: Gesture, Recognizing {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var location, startLocation, predictedEndLocation: CGPoint
    public var translation, predictedEndTranslation, velocity: CGSize
  }

  let recognizer: Recognizer<Value>

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
    recognizer = Recognizer(touches: minimumDistance > 0 ? [] : [.tap]) { touch in
      let point = touch.location(in: coordinateSpace)
      return Value(
        time: Date(), location: point, startLocation: point, predictedEndLocation: point, translation: .zero,
        predictedEndTranslation: .zero, velocity: .zero)
    }
  }
}

/// - Support: inert
public struct MagnificationGesture: Gesture {
  public typealias Value = CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// - Support: inert
public struct MagnifyGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var magnification, velocity: CGFloat
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// - Support: inert
public struct RotationGesture: Gesture {
  public typealias Value = Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

/// - Support: inert
public struct RotateGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var rotation, velocity: Angle
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}
