import Foundation
import Testing

@testable import Proofsheet

@MainActor struct NavigationTests {
  private struct Closer: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View { Button("Close") { dismiss() } }
  }

  private struct Garden: View {
    var body: some View {
      NavigationStack {
        List {
          NavigationLink("Fern", value: 7)
          NavigationLink("About") { Closer() }
          ZStack {
            NavigationLink(destination: Text("Found")) { EmptyView() }.opacity(0)
            Text("Hidden")
          }
        }
        .navigationTitle("Garden")
        .navigationDestination(for: Int.self) { NavigationLink("Plant \($0)", value: $0 + 1) }
        .toolbar { NavigationLink("Settings") { Text("Options").navigationBarBackButtonHidden() } }
      }
    }
  }

  private nonisolated static let root = ["Fern", "About", "Hidden", "Settings", "Garden"]

  @Test(arguments: [
    ([], root), (["tap Fern"], ["Plant 7", "Garden"]), (["tap Fern", "tap Plant 7"], ["Plant 8", "Back"]),
    (["tap Fern", "tap Plant 7", "tap Back"], ["Plant 7", "Garden"]), (["tap Fern", "tap Back"], root),
    (["tap About"], ["Close", "Garden"]), (["tap About", "tap Close"], root), (["tap Hidden"], ["Found", "Garden"]),
    (["tap Settings"], ["Options"]),
  ])
  func linksLeadThereAndBack(steps: [String], expected: [String]) throws {
    #expect(try layOut(Proof("test") { Garden() }, .phone(steps)).texts == expected)
  }

  @Test func theTopOfAPathIsDrawn() throws {
    let path = { @MainActor in
      NavigationStack(path: .constant([1, 2])) {
        Text("Root").navigationDestination(for: Int.self) { Text("Page \($0)") }
      }
    }
    #expect(try run(content: path).texts == ["Page 2", "Back"])
    let item = { @MainActor in
      NavigationStack { Text("Root").navigationDestination(item: .constant(1)) { Text("Item \($0)") } }
    }
    #expect(try run(content: item).texts == ["Item 1", "Back"])
    #expect(
      try run { NavigationView { NavigationLink("a", destination: Text("b"), isActive: .constant(true)) } }.texts == [
        "b", "Back",
      ])
  }

  @Test func aPageThatCannotBeShownIsAGap() throws {
    #expect(
      try messages { NavigationStack(path: .constant([1])) { Text("Root") } } == [
        "No '.navigationDestination' takes the path's Int, so the page before it is drawn."
      ])
    #expect(
      try messages { Text("Root").navigationDestination(isPresented: .constant(true)) { Text("a") } } == [
        "A navigation destination is presented, but no stack around it shows it."
      ])
  }

  @Test func aCoveredPageKeepsItsStateAndAppearsAgain() throws {
    let log = Log()
    let cell = try run("tap 0", "tap Next", "tap Back") {
      NavigationStack {
        Stateful(0) { count in
          VStack {
            Button("\(count.wrappedValue)") { count.wrappedValue += 1 }
            NavigationLink("Next") { Text("a") }
          }
        }
        .onAppear { log.add("appear") }.onDisappear { log.add("disappear") }
      }
    }
    #expect(cell.texts == ["1", "Next"])
    #expect(log.entries == ["appear", "disappear", "appear"])
  }

  @Test(arguments: [("iphone-17", ["Chosen 2", "Back"]), ("ipad-mini", ["Row 1", "Row 2", "Chosen 2"])])
  func aSelectionLeadsToTheDetail(device: String, expected: [String]) throws {
    let proof = Proof("test") {
      Stateful(Int?.none) { selection in
        NavigationSplitView {
          List([1, 2], id: \.self, selection: selection) { Text("Row \($0)") }
        } detail: {
          Text("Chosen \(selection.wrappedValue ?? 0)")
        }
      }
    }
    #expect(try layOut(proof, .phone(["tap Row 2"], device: device)).texts == expected)
  }

  @Test func aSidebarsLinkReplacesTheDetail() throws {
    let proof = Proof("test") {
      NavigationSplitView {
        List(["a", "b"], id: \.self) { name in NavigationLink(name) { Text("Page \(name)") } }
      } detail: {
        Text("Nothing")
      }
    }
    #expect(try layOut(proof, .phone(["tap a", "tap b"], device: "ipad-mini")).texts == ["a", "b", "Page b"])
  }
}
