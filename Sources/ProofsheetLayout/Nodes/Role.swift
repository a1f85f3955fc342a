/// What a node is to the person who wrote the view.
package enum Role {
  /// A view or a modifier that they wrote.
  case content
  /// What the look adds, such as a switch's track or a row's separator.
  case chrome
  /// One control, whatever it is made of. Its label is content, and the rest of it is chrome.
  case control(any ControlPayload)
}

/// A control's action or binding. The engine carries it without looking inside, since bindings are SwiftUI's.
package protocol ControlPayload {}
