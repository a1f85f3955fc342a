extension IOS26 {
  static let basics = IOS18.basics
}
