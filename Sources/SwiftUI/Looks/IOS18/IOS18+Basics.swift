extension IOS18 {
  static let basics = BasicFigures()
}
