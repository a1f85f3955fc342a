import AdaptiveStacks
import ProofsheetTesting
import Testing

/// Each view is broken, and is its own mended twin when given `true`.
@MainActor struct CheckRuleTests {
  private let matrix = Matrix(widths: [320], typeSizes: [.large, .accessibility5])

  @discardableResult
  private func expect(
    _ expected: String..., height: CGFloat? = nil, @ViewBuilder in view: @escaping @MainActor (Bool) -> some View,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> String? {
    var matrix = matrix
    matrix.height = height
    let broken = try Proof("Broken") { view(false) }.check(matrix)
    let mended = try Proof("Mended") { view(true) }.check(matrix)
    #expect(
      broken.map { "\($0.severity) \($0.kind.rawValue)" } == expected, "\(broken)", sourceLocation: sourceLocation)
    #expect(mended.map(\.description) == [], sourceLocation: sourceLocation)
    return broken.first?.message
  }

  @Test func truncated() throws {
    let limited = try expect("warning truncated") { Text("Keep the pool open").lineLimit($0 ? nil : 1) }
    #expect(limited == "“Keep the pool open” is cut at its limit of 1 line")
    let cramped = try expect("error truncated") { Text("Keep the pool open").frame(height: $0 ? nil : 70) }
    #expect(cramped == "“Keep the pool open” is cut for lack of room")
  }

  /// The text is cut by a hundredth of its width, which is within the error of an estimate.
  @Test(arguments: [("Keep the pool open all year", "error"), ("Бассейн открыт весь год", "warning")])
  func onlyEstimatedTextHasAMargin(string: String, severity: String) throws {
    let matrix = Matrix(widths: [320], typeSizes: [.large])
    let needed = try Proof("Whole") { Text(string) }.cells(matrix)[0].view(string).frame.width
    let findings = try Proof("Cut") { Text(string).frame(width: needed * 0.99, height: 24) }.check(matrix)
    #expect(findings.map { "\($0.severity) \($0.kind.rawValue)" } == ["\(severity) truncated"])
  }

  @Test func clipped() throws {
    try expect("error clipped") {
      Text("Join the walk at noon").fixedSize(horizontal: false, vertical: true).frame(height: $0 ? nil : 56).clipped()
    }
    try expect("error clipped") { Text("Buy").frame(height: $0 ? nil : 24).background(.blue).cornerRadius(4) }
  }

  @Test func clippedAcrossAScrollingAxis() throws {
    try expect("error clipped") { isMended in
      ScrollView(.horizontal) { Text("Tag").fixedSize() }.frame(height: isMended ? nil : 24).clipped()
    }
  }

  @Test func clippedBadge() throws {
    try expect("error clipped") { isMended in
      Color.gray.frame(width: 120, height: 120).overlay(alignment: .topTrailing) { Text("9").offset(x: 6) }
        .padding(isMended ? 10 : 0).clipped()
    }
  }

  @Test func clippedByACircle() throws {
    try expect("error clipped") { isMended in
      Text("HHH\nHHH").fixedSize().frame(width: 120, height: 120).clipShape(
        isMended ? AnyShape(Rectangle()) : AnyShape(Circle()))
    }
  }

  @Test func overflowOfAFixedFrameIsOneFindingWhateverSticksOut() throws {
    try expect("error overflow") { Text("Your draft is safe").frame(width: $0 ? nil : 700, alignment: .leading) }
    try expect("error overflow") { isMended in
      VStack {
        Text("We keep your notes on this phone").fixedSize(horizontal: false, vertical: true)
        Text("Next").fixedSize()
      }.frame(height: isMended ? nil : 100)
    }
  }

  @Test func clippedWhollyOutOfACard() throws {
    try expect("error clipped") { isMended in
      VStack {
        Color.gray.frame(height: 100)
        Text("Price")
      }.frame(height: isMended ? nil : 100, alignment: .top).clipped()
    }
  }

  @Test func overlapOfFixedRowsIsOneFinding() throws {
    try expect("error overlap") { isMended in
      VStack(spacing: 0) {
        ForEach(["Ferry", "Tram", "Coach"], id: \.self) { Text($0).frame(height: isMended ? nil : 24) }
      }.padding(40)
    }
  }

  @Test func overlapOfATitleAndAButtonInLayers() throws {
    let message = try expect("error overlap") { isMended in
      (isMended ? AnyLayout(VStackLayout()) : AnyLayout(ZStackLayout())) {
        Text("Settings")
        Text("Done").frame(maxWidth: .infinity, alignment: .trailing)
      }
    }
    #expect(message == "“Done” runs into “Settings”")
  }

  @Test func overlapOfTextAndAnIcon() throws {
    try expect("error overlap") { isMended in
      HStack(spacing: 4) {
        Image(systemName: "star.fill").frame(width: isMended ? nil : 20)
        Text("Marks")
      }
    }
    try expect("error overlap") { isMended in
      Text("Your new orders").frame(maxWidth: .infinity, alignment: .leading).padding(.leading, isMended ? 90 : 28)
        .overlay(alignment: .leading) { Image(systemName: "star.fill") }
    }
  }

  @Test func overlapAtTheEndOfAScrollViewThatCannotMove() throws {
    try expect("error overlap", height: 400) { isMended in
      ScrollView { Text("Heading").padding(.top, isMended ? 100 : 0) }.overlay(alignment: .top) { Text("Title") }
    }
  }

  @Test func overlapOfRowsWithBackgrounds() throws {
    try expect("error overlap") { isMended in
      VStack(spacing: 0) {
        ForEach(["Ferry", "Tram"], id: \.self) { Text($0).background(.gray).frame(height: isMended ? nil : 24) }
      }.padding(40)
    }
  }

  @Test func overflowOfInitialsThatGrow() throws {
    try expect("error overflow") { isMended in
      Text("A").font(isMended ? .system(size: 17) : .body).frame(width: 28, height: 28).background(
        .orange, in: Circle()
      ).padding(40)
    }
  }

  @Test func overflowOfALabelOnAShape() throws {
    try expect("error overflow") { isMended in
      Capsule().frame(width: 200, height: isMended ? 80 : 24).overlay { Text("Buy") }.padding(40)
    }
  }

  @Test func overflowOfAGridAndOfAnImage() throws {
    try expect("error overflow") { isMended in
      Grid { GridRow { ForEach(0..<4) { Text("\($0)").frame(minWidth: isMended ? 60 : 120) } } }
    }
    try expect("error overflow") { Image(systemName: "photo").resizable().frame(width: $0 ? 300 : 400, height: 100) }
  }

  @Test func overflow() throws {
    // (400 − 320) / 2.
    let message = try expect("error overflow") { Text("Saved").frame(width: $0 ? nil : 400).background(.gray) }
    #expect(message == "The frame with “Saved” reaches 40 pt past the screen")
    try expect("error overflow") { isMended in
      AdaptiveStack(condition: isMended ? .accessible : .regular) {
        ForEach(["Reply", "Share", "Save"], id: \.self) { Text($0).fixedSize() }
      }
    }
    try expect("error overflow") { Text("99").frame(height: $0 ? nil : 22).background(.red).padding(40) }
  }

  @Test func overflowOfAPageWithoutAScrollView() throws {
    try expect("error overflow", height: 300) { isMended in
      let page = VStack { ForEach(0..<8) { Text("Step \($0)").fixedSize() } }
      if isMended { ScrollView { page } } else { page }
    }
  }

  @Test func overflowAcrossAScrollView() throws {
    try expect("error overflow") { isMended in
      ScrollView { Text("Saved").frame(width: isMended ? nil : 400).background(.gray) }
    }
  }

  @Test func wordBroken() throws {
    let message = try expect("warning word-broken") { Text("Weekly").frame(width: $0 ? nil : 100) }
    #expect(message == "The word “Weekly” is broken across lines")
  }

  @Test func smallTarget() throws {
    let button = { (side: CGFloat) in Button(action: {}) { Color.red.frame(width: side, height: side) } }
    #expect(try expect("warning small-target") { button($0 ? 24 : 23) } == "The control is only 23 by 23 pt")
    #expect(try Proof("") { button(43) }.check(matrix, options: CheckOptions(minimumTarget: 44)).count == 1)
  }

  @Test func fixedFont() throws {
    let message = try expect("warning fixed-font") { Text("All stops").font($0 ? .body : .system(size: 15)) }
    #expect(message == "“All stops” does not follow Dynamic Type")
    try expect("warning fixed-font") { Text("OK").font($0 ? .body : .system(size: 15)) }
    try expect("warning fixed-font") {
      Text("Continue").font($0 ? .body : .system(size: 15)).frame(width: 300, height: 80)
    }
  }

  @Test func rangesOfWidthsAreExact() throws {
    // A frame of 330 is more than 1 pt over each edge up to a width of 327.
    let findings = try Proof("Toast") { Text("Hi").frame(width: 330) }
      .check(Matrix(widths: (320...335).map { CGFloat($0) }, typeSizes: [.large]))
    #expect(findings.map { $0.places.map(\.widths) } == [[[320...327]]])
  }

  @Test func waivers() throws {
    let proof = Proof("Waived") {
      Text("First").font(.system(size: 15))  // proofsheet:ignore fixed-font
      // proofsheet:ignore
      Text("Second").font(.system(size: 15))
      Text("Third")
        .font(.system(size: 15))  // proofsheet:ignore truncated, fixed-font
      VStack {  // proofsheet:ignore fixed-font
        Text("Fourth").font(.system(size: 15))
      }
      Text("Fifth").font(.system(size: 15))  // proofsheet:ignore truncated
    }
    #expect(try proof.check(matrix).map(\.message) == ["“Fifth” does not follow Dynamic Type"])
    #expect(try proof.check(matrix, options: CheckOptions(ignoring: [.fixedFont])).isEmpty)
  }

  @Test func theAssertionFailsOnWarningsOnlyIfStrict() {
    assertSoundLayout(of: Text("All stops").font(.system(size: 15)), matrix: matrix)
    withKnownIssue { assertSoundLayout(of: Text("All stops").font(.system(size: 15)), matrix: matrix, strict: true) }
  }
}
