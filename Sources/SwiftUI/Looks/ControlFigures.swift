/// The figures of the controls.
struct ControlFigures: Sendable {
  var slider: SliderFigures
}
