import SwiftUI

public struct CheckOptions: Sendable {
  /// Kinds that are not reported.
  public var ignored: Set<Finding.Kind>
  /// A control smaller than this both ways is a small target.
  public var minimumTarget: CGFloat

  public init(ignoring ignored: Set<Finding.Kind> = [], minimumTarget: CGFloat = 24) {
    self.ignored = ignored
    self.minimumTarget = minimumTarget
  }
}

extension Proof {
  /// Looks for broken layout, by default at every whole width from 320 to 1366 and all type sizes.
  public func check(_ matrix: Matrix = Matrix(), options: CheckOptions = CheckOptions()) throws -> [Finding] {
    try Checker(Studio(self, matrix), options: options).findingsReportingWaivers().compactMap(Finding.init)
  }
}
