import SwiftUI

/// A finished drawing as a view.
struct DrawingView: View {
  let drawing: Drawing

  var body: some View {
    Resolver(node: { [drawing] _ in
      LeafNode(.image, size: { _ in drawing.size }) { [.shifted(drawing.items, by: $0.origin)] }
    })
  }
}
