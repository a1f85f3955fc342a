/// A linear change of colours, for views' modifiers and a canvas's filters alike.
struct ColorMatrix: Equatable {
  /// Red, green and blue.
  private static let channelCount = 3

  static let identity = brightness(0)

  /// In the order of `Effect.colorMatrix`.
  private var entries: [Double] = []

  /// `factor` says how much of an input channel goes into an output channel, to which `offset` is then added.
  private init(offset: (_ output: Int) -> Double, factor: (_ output: Int, _ input: Int) -> Double) {
    for output in 0..<Self.channelCount {
      for input in 0..<Self.channelCount { entries.append(factor(output, input)) }
      entries.append(offset(output))
    }
  }

  /// A matrix that keeps the channels apart.
  private init(offset: Double, gain: (_ channel: Int) -> Double) {
    self.init(offset: { _ in offset }, factor: { output, input in output == input ? gain(output) : 0 })
  }

  var effect: Effect { .colorMatrix(entries) }

  static func brightness(_ amount: Double) -> Self { Self(offset: amount, gain: { _ in 1 }) }

  /// Middle grey stays as it is.
  static func contrast(_ amount: Double) -> Self { Self(offset: (1 - amount) / 2, gain: { _ in amount }) }

  static func multiplying(by color: RGBA) -> Self {
    let gains = [color.red, color.green, color.blue]
    return Self(offset: 0, gain: { gains[$0] })
  }

  /// Turns every colour into one.
  static func replacing(with color: RGBA) -> Self {
    let channels = [color.red, color.green, color.blue]
    return Self(offset: { channels[$0] }, factor: { _, _ in 0 })
  }

  static func saturation(_ amount: Double) -> Self {
    Self(offset: { _ in 0 }) { output, input in
      let grey = RGBA.luminanceShares[input] * (1 - amount)
      let own = output == input ? amount : 0
      return grey + own
    }
  }

  /// A turn around the grey axis, by Rodrigues' formula.
  static func hueRotation(_ angle: Angle) -> Self {
    let count = Double(channelCount)
    let cosine = cos(angle.radians)
    let cross = sin(angle.radians) / count.squareRoot()
    let alongAxis = (1 - cosine) / count
    // Each row is the one above it, shifted to the right.
    let firstRow = [cosine, -cross, cross]
    return Self(offset: { _ in 0 }) { output, input in
      alongAxis + firstRow[(input - output + channelCount) % channelCount]
    }
  }
}
