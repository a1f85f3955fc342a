extension IOS26 {
  static let systemLengths = IOS18.containers.lengths
  static let lists = IOS18.containers.lists
}
