import SwiftUI

/// A list that loads in a task, and asks before it empties itself.
struct Basket: View {
  @State private var items: [String]?
  @State private var isAsking = false

  var body: some View {
    NavigationStack {
      List(items ?? [], id: \.self) { Label($0, systemImage: "leaf.fill") }
        .overlay { if items == nil { ProgressView() } }
        .navigationTitle("Basket")
        .toolbar { Button("Empty") { isAsking = true } }
        .alert("Empty the basket?", isPresented: $isAsking) {
          Button("Empty", role: .destructive) { items = [] }
          Button("Keep", role: .cancel) {}
        } message: {
          Text("Its \(items?.count ?? 0) plants go back on the shelf.")
        }
        .task {
          try? await Task.sleep(for: .milliseconds(400))
          items = ["Basil", "Fern", "Monstera"]
        }
    }
  }
}

// proofsheet:do tap Empty
#Preview { Basket() }
