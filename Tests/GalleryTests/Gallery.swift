import ProofsheetTesting

/// The conditions under which a picture is taken.
///
/// Only the light ones have two pixels to the point, which they need to show half a point. The others are there for
/// colours and for branches, and one pixel keeps them small and quick.
enum Condition {
  case standard, dark, accessibility, rightToLeft, iOS26, iOS26Dark

  static let usual: [Condition] = [.standard, .dark, .accessibility]
  static let all: [Condition] = usual + [.rightToLeft]

  func matrix(width: CGFloat) -> Matrix {
    var matrix = Matrix(widths: [width], typeSizes: [.large], scale: 1)
    switch self {
    case .standard: matrix.scale = 2
    case .dark: matrix.appearances = [.dark]
    case .accessibility: matrix.typeSizes = [.accessibility2]
    case .rightToLeft: matrix.directions = [.rightToLeft]
    case .iOS26:
      matrix.systems = [.iOS26]
      matrix.scale = 2
    case .iOS26Dark:
      matrix.systems = [.iOS26]
      matrix.appearances = [.dark]
    }
    return matrix
  }
}

/// Compares a column of specimens, each at its ideal height, with its references.
@MainActor func assertGallery(
  width: CGFloat = 320, margin: CGFloat = 4, in conditions: [Condition] = Condition.usual,
  fileID: StaticString = #fileID, file: StaticString = #filePath, testName: String = #function, line: UInt = #line,
  @ViewBuilder specimens: @escaping @MainActor () -> some View
) {
  for condition in conditions {
    assertSnapshots(
      of: VStack(alignment: .leading, spacing: 4) { specimens() }
        .fixedSize(horizontal: false, vertical: true)
        .padding(margin),
      matrix: condition.matrix(width: width), fileID: fileID, file: file, testName: testName, line: line)
  }
}

/// Specimens side by side at their ideal sizes, or one below another where that is too wide.
struct Shelf<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View {
    ViewThatFits(in: .horizontal) {
      HStack(alignment: .top, spacing: 6) { content }
      VStack(alignment: .leading, spacing: 4) { content }
    }
  }
}

/// Content with no look of its own.
struct Block: View {
  var width: CGFloat? = 20
  var height: CGFloat? = 12

  var body: some View { Color(red: 0.9, green: 0.6, blue: 0.2).frame(width: width, height: height) }
}

extension View {
  func sizeClasses(horizontal: UserInterfaceSizeClass, vertical: UserInterfaceSizeClass) -> some View {
    environment(\.horizontalSizeClass, horizontal).environment(\.verticalSizeClass, vertical)
  }
}
