import Testing

@testable import Proofsheet
@testable import SwiftUI

@MainActor struct ContainerInputTests {
  private struct Item: Identifiable {
    let id: Int
  }

  private func firstRowOptions(@ViewBuilder in content: @escaping @MainActor () -> some View) throws -> ListRowOptions {
    try layOut(320, 400, content: content).scene.read { root in
      ListRowOptions(of: try #require(root.subtree.first { $0.carried(ListRowOptions.Change.self) != nil }))
    }
  }

  @Test func listKeepsASelectionOfSeveral() throws {
    let stored = UsersValue<Set<Int>>([0])
    let selection = try sent(ListSelection.self) { List(0..<3, selection: stored.binding) { Text("\($0)") } }
    #expect(selection.allowsSeveral)
    #expect(selection.tags.wrappedValue == [0])
    selection.tags.wrappedValue = [1, 2, "of another type"]
    #expect(stored.value == [1, 2])
  }

  @Test func listKeepsASelectionOfOne() throws {
    let stored = UsersValue<Int?>(nil)
    let selection = try sent(ListSelection.self) { List(0..<3, selection: stored.binding) { Text("\($0)") } }
    #expect(!selection.allowsSeveral)
    selection.tags.wrappedValue = [2]
    #expect(stored.value == 2)
    selection.tags.wrappedValue = []
    #expect(stored.value == nil)
  }

  @Test func tableKeepsItsSelection() throws {
    let stored = UsersValue<Int?>(nil)
    let selection = try sent(ListSelection.self) {
      Table([Item(id: 7)], selection: stored.binding) { TableColumn("Number") { Text("\($0.id)") } }
    }
    selection.tags.wrappedValue = [7]
    #expect(stored.value == 7)
  }

  @Test func rowsKeepTheirDeleteAndMoveActions() throws {
    let stored = UsersValue(["a", "b", "c"])
    let options = try firstRowOptions {
      List {
        ForEach(stored.value, id: \.self) { Text($0) }
          .onDelete { stored.value.remove(atOffsets: $0) }
          .onMove { stored.value.move(fromOffsets: $0, toOffset: $1) }
      }
    }
    options.onMove?([0], 3)
    #expect(stored.value == ["b", "c", "a"])
    options.onDelete?([1])
    #expect(stored.value == ["b", "a"])
  }

  @Test func editActionsChangeTheCollection() throws {
    let stored = UsersValue(["a", "b", "c", "d"])
    let options = try firstRowOptions { List(stored.binding, id: \.self, editActions: .all) { Text($0.wrappedValue) } }
    options.onMove?([1, 3], 0)
    #expect(stored.value == ["b", "d", "a", "c"])
    options.onDelete?([0, 2])
    #expect(stored.value == ["d", "c"])
  }

  @Test func rowsHaveOnlyTheEditActionsThatAreNamed() throws {
    let options = try firstRowOptions {
      List(.constant(["a"]), id: \.self, editActions: .move) { Text($0.wrappedValue) }
    }
    #expect(options.canBeMoved)
    #expect(!options.canBeDeleted)
  }

  @Test func editButtonBeginsAndEndsEditing() throws {
    let mode = UsersValue(EditMode.inactive)
    let cell = try layOut { EditButton().environment(\.editMode, mode.binding) }
    guard case .press(let action)? = cell.scene.controls.first else {
      Issue.record("The edit button is not a button.")
      return
    }
    action()
    #expect(mode.value == .active)
    action()
    #expect(mode.value == .inactive)
  }

  @Test func tabViewKeepsItsSelection() throws {
    let stored = UsersValue("home")
    let selection = try sent(TabSelection.self) {
      TabView(selection: stored.binding) {
        Text("Home").tag("home")
        Text("Search").tag("search")
      }
    }
    selection.wrappedValue = "search"
    #expect(stored.value == "search")
    selection.wrappedValue = 1
    #expect(stored.value == "search")
  }

  @Test func searchFieldKeepsItsText() throws {
    let stored = UsersValue("")
    let text = try sent(SearchText.self) { NavigationStack { Text("Page").searchable(text: stored.binding) } }
    text.wrappedValue = "tea"
    #expect(stored.value == "tea")
  }

  @Test func stackKeepsAPathOfOneType() throws {
    let stored = UsersValue<[Int]>([])
    let path = try sent(StackPath.self) { NavigationStack(path: stored.binding) { Text("Root") } }
    path.wrappedValue.append(4)
    #expect(stored.value == [4])
  }

  @Test func stackKeepsANavigationPath() throws {
    let stored = UsersValue(NavigationPath())
    let path = try sent(StackPath.self) { NavigationStack(path: stored.binding) { Text("Root") } }
    path.wrappedValue.append("detail")
    #expect(stored.value == NavigationPath(["detail"]))
  }
}
