/// A version of iOS that has a look. The environment holds this and not the look, so that copying it retains nothing.
package enum SystemVersion: Int, CaseIterable, Sendable {
  case iOS18 = 18
  case iOS26 = 26

  /// As `UIDevice` gives it.
  var name: String { "\(rawValue).0" }

  var look: Look {
    switch self {
    case .iOS18: IOS18.look
    case .iOS26: IOS26.look
    }
  }
}
