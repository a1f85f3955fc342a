import ProofsheetTesting
import Testing

@testable import Proofsheet

@MainActor struct AuditTests {
  private func messages(_ appearances: [ColorScheme] = [], @ViewBuilder of view: @escaping @MainActor () -> some View)
    throws -> [String]
  {
    var proof = Proof("Test", content: view)
    proof.onWarning = { _ in }
    return try proof.audit(Matrix(appearances: appearances)).map { "\($0.severity): \($0.message)" }
  }

  private func speech(
    _ direction: LayoutDirection = .leftToRight, @ViewBuilder of view: @escaping @MainActor () -> some View
  ) throws -> [String] {
    var proof = Proof("Test", content: view)
    proof.runOptions.keepsAccessibility = true
    return try proof.cells(Matrix(widths: [402], typeSizes: [.large], directions: [direction]))[0].readingOrder.map(
      \.speech)
  }

  /// By WCAG's formula, #767676 on white is 4.54 to 1, and #777777 is 4.48.
  @Test func theRatioIsWCAGs() throws {
    func grey(_ level: Double) -> Text { Text("Due").foregroundStyle(Color(white: level / 255)) }
    #expect(try messages([.light]) { grey(0x76) } == [])
    #expect(
      try messages([.light]) { grey(0x77) } == [
        "warning: “Due” has a contrast of 4.4 to 1, #777777 on #ffffff, and needs 4.5"
      ])
    #expect(try messages([.light]) { grey(0x77).font(.title) } == [])
    #expect(try messages([.light]) { Text("Due").foregroundStyle(Color(white: 0.1)).opacity(0.3) }.count == 1)
  }

  @Test func darkIsTriedToo() throws {
    #expect(
      try messages { Text("Sent").background(.white) } == [
        "error: “Sent” has a contrast of 1 to 1, #ffffff on #ffffff, and needs 4.5"
      ])
  }

  @Test func applesOwnChoicesPass() throws {
    assertAccessible(
      NavigationStack {
        Form {
          Section("Header") {
            Text("Quiet").foregroundStyle(.secondary)
            Button("Plain") {}
            Button("Delete", role: .destructive) {}
            Button("Prominent") {}.buttonStyle(.borderedProminent)
            Button("Off") {}.foregroundStyle(.yellow).disabled(true)
            Button("Add", systemImage: "plus") {}.labelStyle(.iconOnly)
            TextField("Name", text: .constant(""))
            Toggle("Hidden title", isOn: .constant(true)).labelsHidden()
            Text("Loading").foregroundStyle(.yellow).redacted(reason: .placeholder)
          }
        }
        .navigationTitle("Title")
      }, strict: true)
  }

  @Test func whatVoiceOverCannotName() throws {
    #expect(
      try messages {
        Button {
        } label: {
          Circle().frame(width: 44, height: 44)
        }
      } == ["error: A control has no label"])
    #expect(
      try messages {
        Button {
        } label: {
          Image("ic_24")
        }
      } == ["error: A control has no label, so VoiceOver reads “ic_24”"])
    #expect(try messages { Toggle("", isOn: .constant(true)) } == ["error: A control has no label"])
    #expect(try messages { Image("img_2") } == ["warning: An image has no label, so VoiceOver reads “img_2”"])
    let named = try messages {
      Image(decorative: "img_2")
      Image("img_2").accessibilityHidden(true)
      Image("img_2", label: Text("A lake"))
      Color.clear.background { Image("img_2") }
      Label("Lake", image: "img_2")
    }
    #expect(named == [])
  }

  @Test func elementsAreCombinedIgnoredAndSorted() throws {
    let spoken = try speech {
      HStack {
        Text("Second")
        Text("Third").accessibilityAddTraits(.isHeader).accessibilityValue("3")
      }
      HStack {
        Image(systemName: "star")
        Text("Four")
        Text("stars")
      }
      .accessibilityElement(children: .combine)
      Text("Unread").accessibilityElement().accessibilityLabel("Fifth")
      Toggle("First", isOn: .constant(true)).accessibilitySortPriority(1)
      Button("Last") {}.disabled(true)
    }
    #expect(
      spoken == ["First, on, switch", "Second", "Third, 3, heading", "Four, stars", "Fifth", "Last, dimmed, button"])
  }

  @Test func linesAreReadAcrossUnlessTheirColumnsContainThem() throws {
    func columns(_ behavior: AccessibilityChildBehavior?) -> some View {
      HStack {
        ForEach(["a", "b"], id: \.self) { name in
          let column = VStack { ForEach(1...2, id: \.self) { Text("\(name)\($0)") } }
          if let behavior { column.accessibilityElement(children: behavior) } else { column }
        }
      }
    }
    #expect(try speech { columns(nil) } == ["a1", "b1", "a2", "b2"])
    #expect(try speech(.rightToLeft) { columns(.contain) } == ["a1", "a2", "b1", "b2"])
  }
}
