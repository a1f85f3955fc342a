/// The room on each side of a control's label.
struct ControlPadding: Sendable {
  var horizontal: CGFloat
  var vertical: CGFloat
}

/// A line around a shape.
struct ControlBorder: Sendable {
  var color: Color
  var width: CGFloat
}

/// A figure that varies with the control size. Mini counts as small, and extra large as large.
struct ControlSizeVariants<Figure: Sendable>: Sendable {
  var small: Figure
  var regular: Figure
  var large: Figure

  subscript(size: ControlSize) -> Figure {
    switch size {
    case .mini, .small: small
    case .regular: regular
    case .large, .extraLarge: large
    }
  }
}

extension View {
  func padded(by room: ControlPadding) -> some View {
    padding(.horizontal, room.horizontal).padding(.vertical, room.vertical)
  }
}
