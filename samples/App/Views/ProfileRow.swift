import SwiftUI

struct ProfileRow: View {
  let name: String
  let routeCount: Int

  var body: some View {
    HStack(spacing: 14) {
      Image(.summit).resizable().frame(width: 56, height: 56).clipShape(.circle)
      VStack(alignment: .leading, spacing: 2) {
        Text(name).font(.title3.weight(.semibold))
        Text("\(routeCount) saved routes").font(.subheadline).foregroundStyle(.secondary)
      }
    }
  }
}
