import AdaptiveStacks
import SwiftUI

#Preview(traits: .fixedLayout(width: 700, height: 340)) {
  HStack(spacing: 16) {
    ForEach(StackView.Distribution.allCases, id: \.self) { distribution in
      VStack(spacing: 10) {
        Text(verbatim: "\(distribution)").font(.footnote.weight(.semibold)).lineLimit(1).minimumScaleFactor(0.2)
        StackView(axis: .vertical, distribution: distribution, spacing: 6) {
          ForEach([(24, Color.pink), (48, .orange), (96, .teal)], id: \.0) { height, color in
            RoundedRectangle(cornerRadius: 8).fill(color.gradient).frame(idealHeight: CGFloat(height))
          }
        }
        .background(.gray.opacity(0.12), in: .rect(cornerRadius: 8))
      }
    }
  }
  .padding(20)
}
