/// The look of iOS 17 and 18.
enum IOS18 {
  static let look = Look(basics: basics, controls: controls, containers: containers)
}
