import ProofsheetTesting
import Testing

/// Containers with their default spacings and lengths.
@MainActor struct ContainerGallery {
  @ViewBuilder private var pair: some View {
    Block()
    Block(width: 10, height: 6)
  }

  @Test func splitRow() {
    assertGallery(width: 60, in: [.standard]) { HSplitView { pair } }
  }

  @Test func stacks() {
    assertGallery(width: 240, in: Condition.all) {
      HStack(alignment: .top) {
        VStack { pair }
        HStack { pair }
        ZStack { pair.border(.black) }
        LazyHStack { pair }
        LazyVStack { pair }
      }
      HStack(alignment: .top) {
        HStack {
          Block()
          Spacer()
          Block()
          Divider()
        }
        VStack {
          Text("A")
          Text("B")
          Divider()
        }
        Divider().fixedSize()
        Divider().dynamicTypeSize(.accessibility1)
        Block().padding().border(.gray)
      }
      .fixedSize()
      ViewThatFits {
        Block(width: 500)
        Block()
      }
    }
  }

  @Test func grids() {
    assertGallery(width: 240, in: [.standard, .rightToLeft]) {
      HStack(alignment: .top) {
        Grid {
          GridRow { pair }
          Divider().gridCellUnsizedAxes(.horizontal)
          GridRow { Block().gridCellColumns(2) }
        }
        LazyVGrid(columns: [GridItem(.fixed(30)), GridItem()]) { ForEach(0..<2) { _ in pair } }
        LazyHGrid(rows: [GridItem(.adaptive(minimum: 12))]) { ForEach(0..<2) { _ in pair } }.frame(height: 40)
      }
    }
  }

  @Test func safeAreasAndLayers() {
    assertGallery(width: 240, in: [.standard, .dark]) {
      HStack(alignment: .top) {
        Block().safeAreaPadding().border(.gray)
        Block().safeAreaInset(edge: .top) { Block() }
        Block().safeAreaInset(edge: .leading) { Block() }
        Block().padding(4).background().padding(4).background(.gray)
        GeometryReader { Block(width: $0.size.width / 2) }.fixedSize().border(.gray)
      }
      HStack(alignment: .top) {
        Block().containerBackground(.green, for: .navigation)
        Block(width: nil).containerRelativeFrame(.horizontal, count: 4, spacing: 8)
      }
    }
  }

  @Test func scrollViews() {
    var matrix = Matrix(widths: [160], typeSizes: [.large], appearances: [.light, .dark])
    matrix.scrolling = Scrolling(offset: 10)
    let tall = ScrollView { Block(height: 120).frame(maxWidth: .infinity) }
    assertSnapshots(
      of: HStack {
        tall
        tall.scrollIndicators(.hidden).contentMargins(.top, 20)
        ScrollView(.horizontal) { Block(width: 120).frame(maxHeight: .infinity) }
      }
      .frame(height: 60), matrix: matrix)
  }
}
