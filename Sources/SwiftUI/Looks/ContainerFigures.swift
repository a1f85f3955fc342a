/// The figures of lists, bars and scroll views.
struct ContainerFigures: Sendable {
  var scrollIndicator: ScrollIndicatorFigures
}
