import Proofsheet
import Testing

@MainActor struct MatrixTests {
  private func variants(_ matrix: Matrix) throws -> [Variant] {
    try Proof("test") { Box() }.cells(matrix).map(\.variant)
  }

  @Test func bareWidthIsRegularFrom660() throws {
    #expect(try variants(Matrix(widths: [659, 660], typeSizes: [.large])).map(\.sizeClass) == [.compact, .regular])
  }

  @Test func everyCombinationComesOnceRowByRow() throws {
    let matrix = Matrix(widths: [320, 400, 320], typeSizes: [.large], appearances: [.light, .dark])
    #expect(
      try variants(matrix).map(\.identifier) == ["w320-large", "w400-large", "w320-large-dark", "w400-large-dark"])
  }

  @Test func localeSetsTheDirection() throws {
    let matrix = Matrix(widths: [320], typeSizes: [.large], locales: ["de", "ar-EG"])
    #expect(try variants(matrix).map(\.direction) == [.leftToRight, .rightToLeft])
  }

  @Test(arguments: [
    ("AX3", DynamicTypeSize.accessibility3), ("xxl", .xxLarge), ("XXXLARGE", .xxxLarge), ("extraSmall", .xSmall),
    ("accessibilityMedium", .accessibility1), ("accessibilityExtraExtraExtraLarge", .accessibility5),
  ])
  func typeSizeNames(name: String, size: DynamicTypeSize) throws { #expect(try DynamicTypeSize(parsing: name) == size) }
}
