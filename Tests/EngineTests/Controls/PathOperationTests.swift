import Proofsheet
import Testing

/// The expected areas follow from the squares' coordinates.
struct PathOperationTests {
  private let square = Path(CGRect(x: 0, y: 0, width: 10, height: 10))

  private func area(_ path: Path) -> Int {
    (0..<400).count { path.contains(CGPoint(x: Double($0 % 20) + 0.5, y: Double($0 / 20) + 0.5)) }
  }

  @Test(arguments: [(5.0, 5.0, 25), (5, 0, 50), (0, 0, 100), (10, 0, 0)])
  func overlappingSquares(dx: Double, dy: Double, shared: Int) {
    let other = square.offsetBy(dx: dx, dy: dy)
    #expect(area(square.intersection(other)) == shared)
    #expect(area(square.union(other)) == 200 - shared)
    #expect(area(square.subtracting(other)) == 100 - shared)
    #expect(area(square.symmetricDifference(other)) == 200 - 2 * shared)
  }

  @Test func subtractingLeavesAHole() {
    #expect(area(square.subtracting(Path(CGRect(x: 2, y: 2, width: 4, height: 4)))) == 84)
  }
}
