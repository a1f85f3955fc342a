extension IOS26 {
  static let bars = IOS18.containers.bars
}
