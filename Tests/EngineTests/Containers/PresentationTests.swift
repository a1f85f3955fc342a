import Foundation
import Testing

@testable import Proofsheet
@testable import SwiftUI

/// The figures are from screenshots, whose sources `IOS18+Presentations.swift` and `IOS26+Presentations.swift` name.
@MainActor struct PresentationTests {
  private struct Closer: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View { Button("Close") { dismiss() } }
  }

  private func cell(
    on device: String = "iphone-17", _ os: OSVersion = .iOS18,
    @ViewBuilder content: @escaping @MainActor () -> some View
  ) throws -> Cell {
    try layOut(Proof("test", content: content), .phone(device: device, os: os))
  }

  /// That of the front layer.
  private func panel(of cell: Cell) throws -> CGRect {
    try #require(cell.scene.read { ($0 as? WindowNode)?.front.frame })
  }

  private func sheet(_ detents: Set<PresentationDetent>) -> some View {
    Text("Root").sheet(isPresented: .constant(true)) { Box("content").ignoresSafeArea().presentationDetents(detents) }
  }

  @Test(arguments: [
    ("iphone-16", OSVersion.iOS18, 398.67, 0), ("iphone-17", .iOS26, 415, 8), ("iphone-17-pro-max", .iOS26, 451, 8),
  ])
  func aMediumSheetRestsWhereItWasMeasured(device: String, os: OSVersion, top: CGFloat, margin: CGFloat) throws {
    let cell = try cell(on: device, os) { sheet([.large, .medium]) }
    try cell.expect("content", x: margin, y: top, height: cell.size.height - top - margin, within: 0.5)
  }

  /// A height leaves out the home indicator's 34 pt.
  @Test func detentsCountFromTheSafeArea() throws {
    try cell { sheet([.height(200)]) }.expect("content", y: 874 - 234)
    try cell { sheet([.fraction(0.5)]) }.expect("content", y: 874 - 34 - (874 - 72 - 34) / 2)
    try cell { sheet([.large]) }.expect("content", y: 72)
    try cell(on: "iphone-17-landscape") { sheet([.medium]) }.expect("content", y: 0, width: 874)
  }

  @Test func aCellWithNoHeightIsAsTallAsAScreen() throws {
    let cell = try layOut(Proof("test") { sheet([.large]) }, Matrix(widths: [320], typeSizes: [.large]))
    #expect(cell.size == CGSize(width: 320, height: 874))
  }

  private func alert(@ViewBuilder _ actions: () -> some View) -> some View {
    Text("Root").alert("Title", isPresented: .constant(true), actions: actions) { Text("Message") }
  }

  @Test func anAlertHasItsMeasuredSize() throws {
    let one = try panel(of: cell { alert {} })
    expectClose(one.width, 270)
    expectClose(one.height, 124.33, within: 0.5)
    expectClose(one.midY, 451, within: 0.5)
    let buttons = { (count: Int) in ForEach(0..<count, id: \.self) { Button("B\($0)") {} } }
    expectClose(try panel(of: cell { alert { buttons(4) } }).height, 257.33, within: 0.5)
    let two = try panel(of: cell(on: "iphone-17", .iOS26) { alert { buttons(2) } })
    expectClose(two.width, 320)
    expectClose(two.height, 156, within: 0.5)
    expectClose(try panel(of: cell(on: "iphone-17", .iOS26) { alert { buttons(3) } }).height, 268, within: 0.5)
  }

  @Test func theSystemAddsAndOrdersButtons() throws {
    #expect(try cell { alert {} }.texts == ["Root", "Title", "Message", "OK"])
    #expect(try cell { alert { Button("Delete", role: .destructive) {} } }.texts.suffix(2) == ["Cancel", "Delete"])
    #expect(try cell { alert { Button("Delete every draft at once", role: .destructive) {} } }.texts.last == "Cancel")
    let old = { @MainActor in
      Text("Root").alert(isPresented: .constant(true)) { Alert(title: Text("Old"), dismissButton: .cancel()) }
    }
    #expect(try cell(content: old).texts == ["Root", "Old", "Cancel"])
  }

  @Test func aDialogIsASheetOnAnOldPhoneAndOtherwiseAPopover() throws {
    let dialog = { @MainActor in
      Text("Root").confirmationDialog("Hidden", isPresented: .constant(true)) { Button("Save") {} }
    }
    let sheet = try cell(content: dialog)
    #expect(sheet.texts == ["Root", "Save", "Cancel"])
    #expect(try panel(of: sheet) == CGRect(x: 8, y: 840 - 57 - 8 - 57, width: 386, height: 57 + 8 + 57))
    let popover = try cell(on: "iphone-17", .iOS26, content: dialog)
    #expect(popover.texts == ["Root", "Save"])
    expectClose(try panel(of: popover).width, 238)
    #expect(try cell(on: "ipad-mini", .iOS18, content: dialog).texts == ["Root", "Save"])
  }

  @Test(arguments: [(OSVersion.iOS18, 177), (.iOS26, 188)]) func aMenuHasItsMeasuredRows(os: OSVersion, height: CGFloat)
    throws
  {
    let proof = Proof("test") { Menu("Open") { ForEach(0..<4, id: \.self) { Button("Item \($0)") {} } } }
    let menu = try panel(of: layOut(proof, .phone(["tap Open"], os: os)))
    expectClose(menu.width, 250)
    expectClose(menu.height, height, within: 0.5)
  }

  @Test func aPopoverIsASheetOnAPhoneUnlessItAsksNotToBe() throws {
    func popover(_ adaptation: PresentationAdaptation) -> some View {
      Box("anchor", 40, 40).popover(isPresented: .constant(true)) {
        Box("tip", 100, 60).presentationCompactAdaptation(adaptation)
      }
    }
    expectClose(try panel(of: cell { popover(.automatic) }).width, 402)
    for cell in try [cell { popover(.popover) }, cell(on: "ipad-mini") { popover(.automatic) }] {
      try cell.expect("tip", x: cell.frame("anchor").midX - 50, y: cell.frame("anchor").maxY + 13, within: 0.5)
    }
  }

  @Test func aCoverHidesAllAndAnInspectorIsAColumnWhereThereIsRoom() throws {
    #expect(
      try cell { Text("Root").fullScreenCover(isPresented: .constant(true)) { Text("Cover") } }.texts == ["Cover"])
    let wide = try cell(on: "ipad-mini") { Box("main").inspector(isPresented: .constant(true)) { Box("side") } }
    try wide.expect("side", x: 744 - 320, width: 320)
  }

  @Test func presentationsComeAndGoWithTheirBindings() throws {
    let log = Log()
    let view = { @MainActor in
      Stateful(false) { isOpen in
        Button("Open") { isOpen.wrappedValue = true }.sheet(isPresented: isOpen, onDismiss: { log.add("dismissed") }) {
          Closer()
          Stateful(false) { asks in
            Button("Ask") { asks.wrappedValue = true }.alert("Sure?", isPresented: asks) {
              Button("Yes") { log.add("yes") }
            }
          }
        }
      }
    }
    #expect(try run("tap Open", "tap Ask", content: view).texts == ["Open", "Close", "Ask", "Sure?", "Yes"])
    #expect(try run("tap Open", "tap Ask", "tap Yes", "tap Close", content: view).texts == ["Open"])
    #expect(log.entries == ["yes", "dismissed"])
    #expect(throws: ProofsheetError.self) { try run("tap Open", "tap Open", content: view) }
  }

  @Test func aSheetOnAToolbarItemTakesNothingFromTheBar() throws {
    let content = Label("A title that is long enough to need a second line on any phone", systemImage: "star")
    let inBar = try cell {
      NavigationStack {
        Text("Root").toolbar { Button("Open") {}.sheet(isPresented: .constant(true)) { content.named("label") } }
      }
    }
    let plain = try cell { Text("Root").sheet(isPresented: .constant(true)) { content.named("label") } }
    #expect(try inBar.frame("label") == plain.frame("label"))
  }

  @Test func whatLiesBehindIsNoFault() throws {
    let faulty = VStack {
      Text("Far too long for its frame").lineLimit(1).frame(width: 40)
      Box("wide", 900, 10)
      Button(action: {}) { Box("tiny", 5, 5) }
      ZStack { ForEach(["Overlapping", "Texts here"], id: \.self) { Text($0).font(.system(size: 20)) } }
    }
    func kinds(_ view: some View) throws -> Set<FaultKind> {
      Set(try Checker(Studio(Proof("test") { view }, .phone()), options: CheckOptions()).findings().map(\.kind))
    }
    #expect(try kinds(faulty).count >= 3)
    #expect(try kinds(faulty.alert("Title", isPresented: .constant(true)) {}) == [])
    #expect(try kinds(faulty.sheet(isPresented: .constant(true)) { Text("Fine").presentationDetents([.medium]) }) == [])
    let inFront = try kinds(Text("Fine").sheet(isPresented: .constant(true)) { faulty })
    #expect(inFront.isSuperset(of: [.truncated, .smallTarget, .overlap]))
  }

  @Test func theFileBrowserIsAGap() throws {
    let found = try messages {
      Text("Base").fileImporter(isPresented: .constant(true), allowedContentTypes: []) { _ in }
    }
    #expect(found == ["'.fileImporter' is presented, but the system's file browser is not drawn."])
  }
}
