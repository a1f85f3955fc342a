import SwiftUI

#Preview("Shapes") {
  ViewThatFits(in: .horizontal) {
    HStack(spacing: 8) {
      Color.black.frame(width: 60, height: 20).accessibilityIdentifier("first")
      Color.black.frame(width: 60, height: 10).accessibilityIdentifier("second")
    }
    VStack(spacing: 8) {
      Color.black.frame(width: 60, height: 20).accessibilityIdentifier("first")
      Color.black.frame(width: 60, height: 10).accessibilityIdentifier("second")
    }
  }
}

#Preview("Words") {
  VStack {
    Text("A \"quoted\" title, \\ and größer").accessibilityIdentifier("title")
    Text("This line is cut off before its end").lineLimit(1)
  }
}
