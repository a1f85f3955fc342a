import SwiftUI

#Preview {
  let time = Text("24:59").font(.largeTitle.bold()).monospacedDigit()
  let buttons = Group {
    Button("Lap") {}.buttonStyle(.bordered)
    Button("Pause", systemImage: "pause.fill") {}.buttonStyle(.borderedProminent).fixedSize()
  }
  ViewThatFits(in: .horizontal) {
    HStack {
      time
      Spacer(minLength: 72)
      buttons
    }
    VStack {
      time
      buttons
    }
  }
  .tint(.orange)
  .padding()
}
