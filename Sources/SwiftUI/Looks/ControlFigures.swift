/// The figures of the controls. Each group is declared beside the part that reads it, in `Parts/Controls`.
struct ControlFigures: Sendable {
  var disabled: DisabledControlFigures
  var text: ControlTextFigures
  var row: ControlRowFigures
  var label: IconAndTitleFigures

  var button: ButtonFigures
  var glass: GlassFigures
  var toggleSwitch: SwitchFigures
  var toggleButton: ToggleButtonFigures
  var slider: SliderFigures
  var stepper: StepperFigures
  var field: FieldFigures
  var editor: EditorFigures

  var menuPicker: MenuPickerFigures
  var pickerRows: PickerRowFigures
  var segments: SegmentFigures
  var wheel: WheelFigures
  var colorWell: ColorWellFigures
  var datePills: DatePillFigures
  var dateWheels: DateWheelFigures
  var monthGrid: MonthGridFigures

  var progress: ProgressFigures
  var spinner: SpinnerFigures
  var linearGauge: LinearGaugeFigures
  var circularGauge: CircularGaugeFigures

  var controlGroup: ControlGroupFigures
  var disclosureGroup: DisclosureGroupFigures
  var groupBox: GroupBoxFigures
  var unavailable: UnavailableContentFigures
}
