// "Storyboards", in the sources here and in the files beside this one, means the frames that UIKit's controls have in the
// .xib and .storyboard files of 11 open-source apps.

extension IOS18 {
  static let controls = ControlFigures(
    disabled: disabledControl,
    text: controlText,
    row: controlRow,
    label: iconAndTitle,
    button: button,
    // iOS 18 has no glass, but source that asks for it is drawn all the same.
    glass: IOS26.glass,
    toggleSwitch: toggleSwitch,
    toggleButton: toggleButton,
    slider: slider,
    stepper: stepper,
    field: field,
    editor: editor,
    menuPicker: menuPicker,
    pickerRows: pickerRows,
    segments: segments,
    wheel: wheel,
    colorWell: colorWell,
    datePills: datePills,
    dateWheels: dateWheels,
    monthGrid: monthGrid,
    progress: progress,
    spinner: spinner,
    linearGauge: linearGauge,
    circularGauge: circularGauge,
    controlGroup: controlGroup,
    disclosureGroup: disclosureGroup,
    groupBox: groupBox,
    unavailable: unavailableContent)

  /// By eye.
  private static let disabledControl = DisabledControlFigures(opacity: 0.5, labelColor: SystemColor.tertiaryLabel)

  /// By eye, but for the reference size, which is the body style's.
  private static let controlText = ControlTextFigures(
    referenceSize: 17,
    lineHeightFactor: 1.2,
    subtitle: MinorText(font: .subheadline, style: .secondary))

  /// By eye.
  private static let controlRow = ControlRowFigures(
    leastGap: 8,
    valueStyle: .secondary,
    chevronFont: .footnote.weight(.semibold))

  /// Measured: a screenshot of SwiftUI, by the water-rs/waterui project.
  private static let iconAndTitle = IconAndTitleFigures(gap: 8)
}
