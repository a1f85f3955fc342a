import AdaptiveStacks
import SwiftUI

#Preview {
  let meals = [
    ("Brunch", "cup.and.saucer.fill", Color.orange), ("Dinner", "fork.knife", .pink), ("Drinks", "wineglass", .indigo),
  ]
  AnyLayoutAdaptiveSwitch(threshold: 300) {
    ForEach(meals, id: \.0) { name, symbol, color in
      VStack(spacing: 6) {
        Image(systemName: symbol).font(.title3)
        Text(name).font(.subheadline.bold())
      }
      .foregroundStyle(.white)
      .padding(.vertical, 14)
      .frame(maxWidth: .infinity)
      .background(color.gradient, in: .rect(cornerRadius: 14))
    }
  }
  .padding(12)
  .background(.gray.opacity(0.12), in: .rect(cornerRadius: 24))
  .padding(16)
}
