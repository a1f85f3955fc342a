/// The look of iOS 26. Each group starts from iOS 18's figures, and sets those that are known to differ.
enum IOS26 {
  static let look = Look(basics: basics, controls: controls, containers: containers)

  private static var containers: ContainerFigures {
    ContainerFigures(
      lengths: systemLengths, scrollIndicator: IOS18.containers.scrollIndicator, lists: lists, bars: bars,
      presentations: presentations)
  }
}
