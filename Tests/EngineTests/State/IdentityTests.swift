import Proofsheet
import Testing

@MainActor struct IdentityTests {
  /// Shows the label that it had when its state was made.
  private struct Remembering: View {
    @State var label: String
    var body: some View { Text(label) }
  }

  /// Shows its content for "old", and from the second pass on for "new".
  private struct Changing<Content: View>: View {
    @State private var age = "old"
    @ViewBuilder let content: (String) -> Content
    var body: some View { ZStack { content(age) }.onAppear { age = "new" } }
  }

  @Test func anyLayoutKeepsItsChildrensState() throws {
    let cell = try layOut {
      Changing { age in
        let layout = age == "old" ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
        layout { Remembering(label: age) }
      }
    }
    #expect(cell.texts == ["old"])
    #expect(cell.views.contains { $0.kind == "vstack" })
  }

  @Test func anotherBranchStartsAfresh() throws {
    let cell = try layOut {
      Changing { age in
        if age == "old" { HStack { Remembering(label: age) } } else { HStack { Remembering(label: age) } }
      }
    }
    #expect(cell.texts == ["new"])
  }

  @Test func anotherIDStartsAfresh() throws {
    #expect(try layOut { Changing { Remembering(label: $0).id($0) } }.texts == ["new"])
  }

  @Test func stateFollowsForEachKeys() throws {
    let cell = try layOut {
      Changing { age in ForEach(age == "old" ? [1, 2] : [3, 2, 1], id: \.self) { Remembering(label: "\(age) \($0)") } }
    }
    #expect(cell.texts == ["new 3", "old 2", "old 1"])
  }

  @Test func siblingKeepsItsStateWhenAViewAppearsBeforeIt() throws {
    let cell = try layOut {
      Changing { age in
        if age == "new" { Remembering(label: age) }
        Remembering(label: age)
      }
    }
    #expect(cell.texts == ["new", "old"])
  }

  @Test func everyCellAndEveryCopyHasItsOwnState() throws {
    struct Counter: View {
      @State private var count = 0
      var body: some View { Text("\(count)").onAppear { count += 1 } }
    }
    let counter = Counter()
    let cells = try Proof("test") { TupleView((counter, counter)) }.cells(
      Matrix(widths: [320, 400], typeSizes: [.large]))
    #expect(cells.map(\.texts) == [["1", "1"], ["1", "1"]])
  }
}
