import SwiftUI

#Preview {
  let time = Text("24:59").font(.largeTitle.bold()).monospacedDigit()
  let buttons = HStack {
    Button("Lap") {}.buttonStyle(.bordered)
    Button("Pause", systemImage: "pause.fill") {}.buttonStyle(.borderedProminent)
  }
  .fixedSize()
  ViewThatFits(in: .horizontal) {
    HStack(spacing: 24) {
      time
      Spacer()
      buttons
    }
    VStack(spacing: 8) {
      time
      buttons
    }
  }
  .tint(.orange)
  .padding()
}
