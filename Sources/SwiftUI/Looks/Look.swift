/// Every system size and colour of one version of iOS.
///
/// Views hold none of these. `Looks/Parts` has the default bodies, each with a struct of the figures that it reads, and
/// a version's folder gives the values and their sources.
final class Look: Sendable {
  let basics: BasicFigures
  let controls: ControlFigures
  let containers: ContainerFigures

  init(basics: BasicFigures, controls: ControlFigures, containers: ContainerFigures) {
    self.basics = basics
    self.controls = controls
    self.containers = containers
  }
}

extension EnvironmentValues {
  var look: Look { systemVersion.look }
}
