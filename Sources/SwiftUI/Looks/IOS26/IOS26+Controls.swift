extension IOS26 {
  static let controls = IOS18.controls
}
