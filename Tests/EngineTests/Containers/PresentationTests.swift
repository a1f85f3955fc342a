import Foundation
import Testing

@testable import Proofsheet
@testable import SwiftUI

@MainActor struct PresentationTests {
  private struct Item: Identifiable {
    let id: Int
  }

  private static func view(presenting kind: Presentation.Kind, _ isPresented: Binding<Bool>) -> AnyView {
    let base = Text("Base")
    return switch kind {
    case .sheet: AnyView(base.sheet(isPresented: isPresented) {})
    case .fullScreenCover: AnyView(base.fullScreenCover(isPresented: isPresented) {})
    case .popover: AnyView(base.popover(isPresented: isPresented) {})
    case .inspector: AnyView(base.inspector(isPresented: isPresented) {})
    case .fileImporter: AnyView(base.fileImporter(isPresented: isPresented, allowedContentTypes: []) { _ in })
    case .alert: AnyView(base.alert("Title", isPresented: isPresented) {})
    case .actionSheet: AnyView(base.actionSheet(isPresented: isPresented) { ActionSheet(title: Text("Title")) })
    case .confirmationDialog: AnyView(base.confirmationDialog("Title", isPresented: isPresented) {})
    }
  }

  @Test(arguments: [
    Presentation.Kind.sheet, .fullScreenCover, .popover, .inspector, .fileImporter, .alert, .actionSheet,
    .confirmationDialog,
  ])
  func keepsItsBindingAndWarnsOnlyWhenPresented(kind: Presentation.Kind) throws {
    let isPresented = UsersValue(false)
    #expect(try messages { Self.view(presenting: kind, isPresented.binding) } == [])

    let presentation = try sent(Presentation.self) { Self.view(presenting: kind, isPresented.binding) }
    #expect(presentation.kind == kind)
    presentation.isPresented.wrappedValue = true
    #expect(isPresented.value)
    let warning = "'.\(kind.rawValue)' is presented, but is not drawn. Give its content a preview of its own."
    #expect(try messages { Self.view(presenting: kind, isPresented.binding) } == [warning])
  }

  @Test func sheetKeepsItsClosuresWithoutRunningThem() throws {
    let log = Log()
    let presentation = try sent(Presentation.self) {
      Text("Base").sheet(isPresented: .constant(true)) {
        log.add("dismissed")
      } content: {
        let _ = log.add("built")
        Text("Inside")
      }
    }
    #expect(log.entries == [])
    let content = presentation.content?()
    presentation.onDismiss?()
    #expect(log.entries == ["built", "dismissed"])
    #expect(try layOut { content }.texts == ["Inside"])
  }

  @Test func dismissingClearsTheItem() throws {
    let item = UsersValue<Item?>(Item(id: 3))
    let presentation = try sent(Presentation.self) { Text("Base").sheet(item: item.binding) { Text("Item \($0.id)") } }
    #expect(try layOut { presentation.content?() }.texts == ["Item 3"])
    presentation.isPresented.wrappedValue = false
    #expect(item.value == nil)
    #expect(presentation.content?() == nil)
  }

  @Test func alertKeepsItsTitle() throws {
    let presentation = try sent(Presentation.self) { Text("Base").alert("Sure?", isPresented: .constant(false)) {} }
    #expect(try layOut { presentation.title }.texts == ["Sure?"])
  }

  @Test func fileImporterKeepsItsCompletion() throws {
    let chosen = UsersValue<URL?>(nil)
    let presentation = try sent(Presentation.self) {
      Text("Base").fileImporter(isPresented: .constant(false), allowedContentTypes: []) { chosen.value = try? $0.get() }
    }
    let file = URL(filePath: "/notes.txt")
    presentation.fileImport?.onCompletion(.success([file]))
    #expect(chosen.value == file)
  }

  @Test func alertsAndActionSheetsKeepTheirTextsAndButtons() throws {
    let log = Log()
    let delete = Alert.Button.destructive(Text("Delete")) { log.add("deleted") }
    let cancel = Alert.Button.cancel { log.add("cancelled") }
    let alert = Alert(title: Text("Alert"), message: Text("Why"), primaryButton: delete, secondaryButton: cancel)
    let sheet = ActionSheet(title: Text("Sheet"), message: Text("How"), buttons: [delete])

    let texts = [alert.title, alert.message, alert.buttons[0].label, sheet.title, sheet.message]
    let cell = try layOut { ForEach(texts.indices, id: \.self) { texts[$0] } }
    #expect(cell.texts == ["Alert", "Why", "Delete", "Sheet", "How"])
    #expect(alert.buttons.map(\.role) == [.destructive, .cancel])
    for button in alert.buttons + sheet.buttons { button.action?() }
    #expect(log.entries == ["deleted", "cancelled", "deleted"])
  }
}
