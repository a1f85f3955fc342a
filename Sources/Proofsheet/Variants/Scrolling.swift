import SwiftUI

/// How scroll views are shown.
public struct Scrolling: Equatable, Sendable {
  /// How far each is scrolled along its axis. With a value, the indicator shows.
  public var offset: CGFloat?
  /// Draws all of the content, with the viewport's edge marked.
  public var showsWholeContent: Bool

  public init(offset: CGFloat? = nil, showsWholeContent: Bool = false) {
    self.offset = offset
    self.showsWholeContent = showsWholeContent
  }
}
