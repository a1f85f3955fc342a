import ProofsheetTesting
import Testing

/// Faults that may be meant. Each view has one, and is its own deliberate twin when given `true`.
@MainActor struct CheckWarningTests {
  private func expect(
    _ message: String, on device: String = "iphone-17", @ViewBuilder in view: @escaping @MainActor (Bool) -> some View,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let matrix = Matrix(devices: [try Device(device)], typeSizes: [.large])
    let broken = try Proof("Broken") { view(false) }.check(matrix)
    #expect(broken.map { "\($0.severity): \($0.message)" } == ["warning: " + message], sourceLocation: sourceLocation)
    #expect(try Proof("Meant") { view(true) }.check(matrix).map(\.description) == [], sourceLocation: sourceLocation)
  }

  private func screen(_ alignment: Alignment, @ViewBuilder _ content: () -> some View) -> some View {
    content().frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment).ignoresSafeArea()
  }

  @Test func underTheSystemsFurniture() throws {
    try expect("“Aim” lies under the status bar") {
      screen(.topLeading) { Text("Aim").padding(20) }.statusBarHidden($0)
    }
    try expect("“Aim” lies under the Dynamic Island") { isMeant in
      screen(.top) {
        if isMeant { Color.clear.background(alignment: .top) { Text("Aim") } } else { Text("Aim").padding(20) }
      }
    }
    try expect("“Aim” lies under the screen's side inset", on: "iphone-17:landscape") { isMeant in
      screen(.leading) { if isMeant { ScrollView(.horizontal) { Text("Aim") } } else { Text("Aim") } }
    }
  }

  @Test func underABar() throws {
    try expect("“Stop 60” stays under a bar, however far one scrolls") { isMeant in
      ZStack(alignment: .bottom) {
        ScrollView { VStack { ForEach(1...60, id: \.self) { Text("Stop \($0)") } } }
        LinearGradient(colors: [isMeant ? .clear : .gray, .white], startPoint: .top, endPoint: .bottom).frame(
          height: 20)
      }
    }
  }

  @Test func aShapeThatSpills() throws {
    try expect("A shape reaches 40 pt past its frame, and meets “Rent”") { isMeant in
      VStack {
        Circle().fill(.teal).frame(width: 100, height: 100).blur(radius: isMeant ? 20 : 0).frame(height: 20)
        Text("Rent")
      }
    }
  }

  @Test func gridItemsThatCollide() throws {
    try expect("The grid's items run 20 pt into each other") { isMeant in
      let column = isMeant ? GridItem(.fixed(120), spacing: -20) : GridItem(.fixed(100), spacing: 0)
      LazyVGrid(columns: [column, column]) { ForEach(0..<2) { _ in Color.pink.frame(width: 120, height: 50) } }
    }
  }

  @Test func textThatIsPositionedOffTheScreen() throws {
    try expect("“HHHH” is positioned 23 pt past the screen") { Text("HHHH").position(x: $0 ? 900 : 402, y: 100) }
  }
}

/// One finding for one cause.
@MainActor struct CheckNoiseTests {
  private func findings(@ViewBuilder in view: @escaping @MainActor () -> some View) throws -> [Finding] {
    try Proof("Test", content: view).check(Matrix(widths: [320], typeSizes: [.accessibility5]))
  }

  @Test func bothHalvesOfARowAreOneFindingAtTheRow() throws {
    let line = #line + 2
    let found = try findings {
      HStack {
        Text("Remaining")
        Text("Transactions")
      }
    }
    #expect(found.map(\.kind) == [.wordBroken])
    #expect(found.first?.line == line)
  }

  private static let helperLine = #line + 1
  private func chip(_ title: String) -> some View { Text(title).fixedSize().frame(width: 30).clipped() }

  @Test func theCallsOfAHelperAreOneFindingAtTheHelper() throws {
    let found = try findings {
      chip("First")
      chip("Second").padding()
    }
    #expect(found.map(\.line) == [Self.helperLine])
  }

  @Test func theInsideOfAStockControlIsNoFinding() throws {
    let found = try findings {
      TextField("The name of the vehicle's owner", text: .constant(""))
      Picker("Unit", selection: .constant(0)) {
        ForEach(0..<4) { Text("Kilometres per hour").tag($0) }
      }
      .pickerStyle(.segmented)
    }
    #expect(found.map(\.description) == [])
  }

  @Test func aControlHasItsOwnLine() throws {
    let line = #line + 3
    let found = try findings {
      Text("Title")
      Toggle("Notwithstandingness", isOn: .constant(true))
    }
    #expect(found.map(\.line) == [line])
  }
}
