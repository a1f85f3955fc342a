import Foundation
import ProofsheetTesting
import Testing

private struct WrappedView: UIViewRepresentable {}
private struct WrappedPage: UIViewControllerRepresentable {}

@MainActor struct PlaceholderGallery {
  @Test func placeholders() {
    assertGallery {
      HStack(alignment: .top) {
        WrappedView().fixedSize()
        WrappedPage().frame(width: 100, height: 30)
        WrappedView().frame(width: 30, height: 30)
      }
      HStack(alignment: .top) {
        AsyncImage(url: URL(filePath: "/picture.png")).fixedSize()
        AsyncImage(url: nil, content: { $0 }, placeholder: { Block() })
        Image("Absent")
        Image(systemName: "absent.symbol")
      }
      AsyncImage(url: URL(filePath: "/picture.png")).frame(width: 120, height: 24)
      Label("Redacted", systemImage: "star").redacted(reason: .placeholder)
    }
  }
}
