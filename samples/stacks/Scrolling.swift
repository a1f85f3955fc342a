import AdaptiveStacks
import SwiftUI

@MainActor func labels(along axis: Axis) -> some View {
  var stack = ScrollingStackView(axis: axis)
  stack.spacing = 10
  stack.margins = EdgeInsets(top: 16, leading: 16, bottom: 16, trailing: 16)
  for number in 1...29 { stack.addArrangedSubview(Text("Label \(number)")) }
  return stack
}

#Preview("Scrolling down", traits: .fixedLayout(width: 240, height: 320)) { labels(along: .vertical) }
#Preview("Scrolling across", traits: .fixedLayout(width: 320, height: 80)) { labels(along: .horizontal) }
