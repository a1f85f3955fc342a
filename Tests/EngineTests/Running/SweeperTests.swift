import Foundation
import Testing

@testable import Proofsheet

@MainActor struct SweeperTests {
  private let matrix = Matrix(widths: (320...700).map { CGFloat($0) }, typeSizes: [.large])

  /// A row needs 400 pt.
  private struct Pair: View {
    var body: some View {
      ViewThatFits(in: .horizontal) {
        HStack(spacing: 0) { boxes }
        VStack { boxes }
      }
    }

    private var boxes: some View { ForEach(["a", "b"], id: \.self) { Box($0, 200, 10) } }
  }

  @Test func aSweepRunsATaskOnceForEachSizeClass() throws {
    let log = Log()
    let proof = Proof("test") {
      Stateful(false) { isLoaded in
        VStack { if isLoaded.wrappedValue { Pair() } }.task {
          log.add("load")
          isLoaded.wrappedValue = true
        }
      }
    }
    let studio = try Studio(proof, matrix)
    let sweep = try Sweep(exactly: 320...700, in: RowSampler(matrix.rows()[0], studio: studio))
    #expect(sweep.starts == [400])
    #expect(log.entries.count == 2)
  }

  /// Each way of measuring comes with a task, so that the sweep would rather resize than launch.
  @Test(arguments: 0..<4) func aSweptCellIsTheCellOfALaunchInAnyOrder(way: Int) throws {
    let proof = Proof("test") {
      Stateful(CGFloat.zero) { width in
        let meter = GeometryReader { geometry in
          switch way {
          case 0: Color.clear.onAppear { width.wrappedValue = geometry.size.width }
          case 1: Color.clear.task(id: geometry.size.width) { width.wrappedValue = geometry.size.width }
          case 2: Color.clear.onChange(of: geometry.size.width, initial: true) { width.wrappedValue = $1 }
          default:
            Color.clear.onChange(of: geometry.size.width > 500, initial: true) { width.wrappedValue = $1 ? 600 : 0 }
          }
        }
        VStack {
          meter.frame(height: 1)
          if width.wrappedValue > 500 {
            Stateful("wide") { text in Text(text.wrappedValue).task { text.wrappedValue = "loaded" } }
          }
        }
        .task {}
      }
    }
    let studio = try Studio(proof, matrix)
    for width in [320, 600, 330, 500, 501, 659, 320, 640] {
      let variant = matrix.variant(matrix.rows()[0], width: CGFloat(width))
      #expect(try studio.sweptCell(variant).texts == (width > 500 ? ["loaded"] : []), "at \(width)")
    }
  }
}
